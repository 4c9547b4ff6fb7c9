-- Ski-Jumps. Alice's skiers, L and l, slide to the right, and Bob's, R and r, to the left:
-- any distance, even off the slope, but not past another skier. A jumper, L or R, may instead
-- jump over an opponent just below, onto the empty square beyond. The opponent never jumps again.
local function column(c) return c == 0 and "" or column((c - 1) // 26) .. string.char(97 + (c - 1) % 26) end
local function name(r, c) return column(c) .. r end

local function slide(slope, r, c, step)
  local skier, lifted = slope[r][c], with(slope, r, c, ".")
  local to = c + step
  while slope[r][to] == "." do
    label("Ski from", name(r, c), "to", name(r, to))
    move(with(lifted, r, to, skier))
    to = to + step
  end
  if slope[r][to] == nil then
    label("Ski from", name(r, c), "off the slope")
    move(lifted)
  end
end

local function jump(slope, r, c, other)
  if slope[r + 2] and slope[r + 2][c] == "." and string.lower(slope[r + 1][c] or "") == other then
    label("Jump from", name(r, c), "to", name(r + 2, c))
    move(with(with(with(slope, r, c, "."), r + 1, c, other), r + 2, c, slope[r][c]))
  end
end

local function moves(slope, own, other, step)
  for r, row in ipairs(slope) do
    for c, skier in ipairs(row) do
      if string.lower(skier) == own then slide(slope, r, c, step) end
      if skier == string.upper(own) then jump(slope, r, c, other) end
    end
  end
end

return {
  state = "grid",
  letters = ".LRlr",
  pieces = {L = "left jumper", l = "left skier", R = "right jumper", r = "right skier"},
  example = ".L....|.....R|......",
  left = function(slope) moves(slope, "l", "r", 1) end,
  right = function(slope) moves(slope, "r", "l", -1) end,
}
