-- Take any number of counters from one heap.
return {
  state = "multiset",  -- a list that is kept sorted
  misere = true,       -- who cannot move wins
  moves = function(heaps)
    for i, n in ipairs(heaps) do
      for rest = 0, n - 1 do move(with(heaps, i, rest)) end
    end
  end,
}
