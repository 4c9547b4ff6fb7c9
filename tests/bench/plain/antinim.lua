-- The yardstick for a multiset and for who wins: tests/fixtures/contest/antinim.lua as a memoised function.
local memo = {}
local function wins(heaps)
  table.sort(heaps)
  local key = table.concat(heaps, ",")
  if memo[key] ~= nil then return memo[key] end
  local result = heaps[#heaps] == 0
  for i, n in ipairs(heaps) do
    for left = 0, n - 1 do
      local after = {table.unpack(heaps)}
      after[i] = left
      if not wins(after) then result = true goto done end
    end
  end
  ::done::
  memo[key] = result
  return result
end
print(wins{17, 23, 28, 26} and "N" or "P")
