-- Put a disc on an empty square that has no disc beside,
-- above or below it.
local function disc(g, r, c)
  return g[r] and g[r][c] == "o"
end
return {
  state = "grid", letters = ".o",
  example = "....|.o..|....",
  pieces = {["."] = "empty", o = "disc"},  -- their looks
  moves = function(g)  -- g[row][column] is a letter
    for r = 1, #g do
      for c = 1, #g[r] do
        if not (disc(g, r, c)
            or disc(g, r - 1, c) or disc(g, r + 1, c)
            or disc(g, r, c - 1) or disc(g, r, c + 1)) then
          label("Disc on", string.char(96 + c) .. r)  -- names the move
          move(with(g, r, c, "o"))
        end
      end
    end
  end,
}
