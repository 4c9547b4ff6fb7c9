-- Move any number of balls from one stair to the stair on
-- its left.
return {
  state = "list", example = "3,1,4,2",
  moves = function(a)
    for i = 2, #a do
      for k = 1, a[i] do
        -- with and without give changed copies.
        local taken = with(a, i, a[i] - k)
        move(with(taken, i - 1, a[i - 1] + k))
      end
    end
  end,
}
