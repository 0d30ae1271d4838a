from pibox.sim.browser.simulator import Simulator

Console = Simulator
