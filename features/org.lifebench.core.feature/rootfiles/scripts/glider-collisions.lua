-- Crashes two gliders into each other in many ways, and counts what the crashes leave.
-- The board ends up with the crash that leaves the most.
local g = golly()
local lifebench = require "lifebench"

g.new("glider collisions")
g.setrule("B3/S23")
local glider = g.parse("bo$2bo$3o!")
local totals, best, most = {}, {}, 0

for phase = 0, 3 do
  for offset = -8, 8 do
    g.show("Trying phase " .. phase .. " at offset " .. offset)
    local mirrored = g.transform(g.evolve(glider, phase), 16, offset, -1, 0, 0, 1)
    local crash = g.join(glider, mirrored)
    local objects = 0
    for code, count in pairs((lifebench.census(crash))) do
      totals[code] = (totals[code] or 0) + count
      objects = objects + count
    end
    if objects > most then
      best, most = crash, objects
    end
  end
end

local codes = {}
for code in pairs(totals) do
  codes[#codes + 1] = code
end
table.sort(codes, function(one, other)
  return totals[one] > totals[other] or totals[one] == totals[other] and one < other
end)
for _, code in ipairs(codes) do
  print(totals[code], code)
end

g.putcells(best)
g.fit()
g.show("This crash leaves " .. most .. " objects.")
