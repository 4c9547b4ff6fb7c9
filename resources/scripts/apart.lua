-- Put a disc on an empty square that has no disc beside, above or below it.
return {
  state = "grid", letters = ".o", example = "....|.o..|....",
  pieces = {["."] = "empty", o = "disc"},  -- how letters look
  moves = function(g)  -- g[row][column] is a letter
    local function disc(r, c) return g[r] and g[r][c] == "o" end
    for r = 1, #g do
      for c = 1, #g[r] do
        if not (disc(r, c) or disc(r - 1, c) or disc(r + 1, c)
                or disc(r, c - 1) or disc(r, c + 1)) then
          label("row", r, "column", c)  -- names the next move
          move(with(g, r, c, "o"))
        end
      end
    end
  end,
}
