-- The gold and silver coin game, from its rules.
-- A player lowers the gold to a count of their own parity.
-- While it has the other parity, they may take silver instead.
local function movesOf(parity, gold, silver)
  for less = parity, gold - 1, 2 do move(less, silver) end
  if gold % 2 ~= parity then
    for less = 0, silver - 1 do move(gold, less) end
  end
end

function left(gold, silver) movesOf(0, gold, silver) end
function right(gold, silver) movesOf(1, gold, silver) end
