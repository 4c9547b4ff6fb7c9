-- Draw a loop through one or more dots of a region, touching no other loop. It parts the
-- region's other dots into those inside it and those outside.
return {
  pieces = "dots",
  example = "3,4,5",
  moves = function(n)
    for through = 1, n do
      local rest = n - through
      label("Loop through", through, "of the dots")
      move(rest)
      for inside = 1, rest // 2 do
        label("Loop through", through, "of the dots, with", inside, "inside")
        split(inside, rest - inside)
      end
    end
  end,
}
