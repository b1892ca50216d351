-- The loop that search scripts repeat, for Golly and for Lifebench. It writes microseconds a turn to the file that RESULT names.
local g = golly()
local glider, block, hive = g.parse("bo$2bo$3o!"), g.parse("2o$2o!"), g.parse("b2o$o2bo$b2o!")

local function time(milliseconds)
  local start, turns = g.millisecs(), 0
  while g.millisecs() - start < milliseconds do
    turns = turns + 1
    g.new("")
    g.putcells(glider)
    g.putcells(block, 6 + turns % 7, 8)
    g.putcells(hive, turns % 11, 12)
    g.run(50)
    g.getpop()
    g.getrect()
  end
  return (g.millisecs() - start) * 1000 / turns
end

time(3000)
local result = ("%.0f\n"):format(time(3000))
local file = assert(io.open(os.getenv("RESULT"), "w"))
file:write(result)
file:close()
g.new("")
g.doevent("key q cmd")
