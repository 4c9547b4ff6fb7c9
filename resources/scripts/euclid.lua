-- Take a multiple of the smaller number from the larger. Both must stay above 0.
function moves(x, y)
  if x == 0 or y == 0 then return end
  for left = x - y, 1, -y do move(left, y) end
  for left = y - x, 1, -x do move(x, left) end
end
