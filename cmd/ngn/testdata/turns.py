"""turns.py PLUGINS_DIR LOAD: time turns inside the installed plugin's hooks, at a steady rate."""

import importlib
import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor

sys.path.insert(0, sys.argv[1])
turns = importlib.import_module("ngn.turns")
load = json.loads(sys.argv[2])


def turn(number, first=False):
    session = f"load-{number % load['sessions']}"
    began = time.perf_counter_ns()
    text = f"Look into the backlog of queue {number}"
    context = turns.begin(session, text, first, "telegram", "1001")
    turns.end(session)
    return time.perf_counter_ns() - began, context is None


for number in range(load["sessions"]):
    turn(number, first=True)

# Each turn starts on time, so a stall shows in every turn that it delays.
with ThreadPoolExecutor(64) as pool:
    start, running = time.monotonic(), []
    for number in range(load["turns"]):
        time.sleep(max(0, start + number / load["rate"] - time.monotonic()))
        running.append(pool.submit(turn, number))
    results = [future.result() for future in running]
json.dump({"took": [r[0] for r in results], "bare": sum(r[1] for r in results)}, sys.stdout)
