-- Take at least one counter, and at most half of the heap.
function moves(n)
  for taken = 1, n // 2 do move(n - taken) end
end
