-- Take the first or the last number, and add it to your
-- total.
return {
  state = "list", pieces = "numbers", example = "4,5,1,3",
  moves = function(a)
    if #a == 0 then return end
    score(a[1], without(a, 1))  -- points, then a state
    score(a[#a], without(a, #a))
  end,
}
