-- The yardstick for a score: tests/fixtures/contest/removal.lua as a memoised function of the list.
local memo = {}
local function lead(a)
  if #a == 0 then return 0 end
  local key = table.concat(a, ",")
  if not memo[key] then
    memo[key] = math.max(a[1] - lead({table.unpack(a, 2)}), a[#a] - lead({table.unpack(a, 1, #a - 1)}))
  end
  return memo[key]
end
local coins = {}
for i = 1, 150 do coins[i] = i * i % 1009 end
print(lead(coins))
