-- A heap n becomes two heaps, n - 2b and n - b.
function moves(n)
  for b = 1, n // 2 do split(n - 2*b, n - b) end
end
