-- Treblecross: put a cross in an empty cell. Three side by side in a row win, and a player
-- who can make three does so.
local function hasThreeAt(row, c)
  local first, last = c, c
  while row[first - 1] == "x" do first = first - 1 end
  while row[last + 1] == "x" do last = last + 1 end
  return last - first >= 2
end

return {
  state = "grid",
  letters = ".x",
  pieces = {x = "✕"},
  example = "..x......",
  over = function(rows)
    for _, row in ipairs(rows) do
      for c, cell in ipairs(row) do
        if cell == "x" and hasThreeAt(row, c) then return "loss" end
      end
    end
  end,
  moves = function(rows)
    local winning, others = {}, {}
    for r, row in ipairs(rows) do
      for c, cell in ipairs(row) do
        if cell == "." then table.insert(hasThreeAt(row, c) and winning or others, {r, c}) end
      end
    end
    for _, cell in ipairs(#winning > 0 and winning or others) do
      move(with(rows, cell[1], cell[2], "x"))
    end
  end,
}
