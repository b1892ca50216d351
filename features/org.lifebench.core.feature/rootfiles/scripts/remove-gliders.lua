-- Erases every glider from the board, in whatever phase and direction.
local g = golly()
local lifebench = require "lifebench"

local places = lifebench.find(g.parse("bo$2bo$3o!"))
for _, place in ipairs(places) do
  local glider = g.getcells(place)
  g.putcells(glider, 0, 0, 1, 0, 0, 1, "xor")
end
g.show("Gliders removed: " .. #places)
