-- Take from lo to hi counters from one heap.
return {
  parameters = {"lo", "hi"},  -- typed as between[2,5](20)
  moves = function(n)
    for take = max(lo, 1), min(hi, n) do
      move(n - take)
    end
  end,
}
