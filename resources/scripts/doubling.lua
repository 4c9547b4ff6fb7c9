-- Take some counters but not all. After that, take at most
-- twice the last take.
return {
  -- From what is typed to the first state, or else nil.
  start = function(n)
    if n > 0 then return n, n - 1 end
  end,
  moves = function(n, most)
    for take = 1, min(n, most) do
      move(n - take, 2 * take)
    end
  end,
}
