"""A student's first plan as a CP-SAT model. Reads it on stdin; the argument is the CPU seconds allowed."""
import json
import sys
import threading
import time
from collections import defaultdict

from ortools.sat.python import cp_model

SCALE = 2**17  # Every cost of the planner is a whole number of these parts.
WORKERS = 8


def scaled(cost):
    return round(cost * SCALE)


def square_of(model, value, most):
    square = model.new_int_var(0, most * most, "")
    model.add_multiplication_equality(square, [value, value])
    return square


def build(problem):
    model = cp_model.CpModel()
    starts, days, intervals, costs, guests = [], [], [], [], defaultdict(list)
    for piece in problem["pieces"]:
        ranges = cp_model.Domain.from_intervals([[first, last] for _, first, last in piece["options"]])
        start = model.new_int_var_from_domain(ranges, "")
        on = {day: model.new_bool_var("") for day, _, _ in piece["options"]}
        day = model.new_int_var(min(on), max(on), "")
        model.add_exactly_one(on.values())
        model.add(day == sum(number * is_on for number, is_on in on.items()))
        model.add_linear_constraint(start - 1440 * day, 0, 1439)
        intervals.append(model.new_fixed_size_interval_var(start, piece["minutes"] + problem["rest"], ""))
        for number, is_on in on.items():
            guests[number].append(piece["minutes"] * is_on)
            costs.append(scaled(piece["dayCosts"][number]) * is_on)

        if piece["leader"] >= 0:
            gap_costs = [scaled(cost) for cost in piece["gapCosts"]]
            gap = model.new_int_var(piece["leastGap"], len(gap_costs) - 1, "")
            cost = model.new_int_var(0, max(gap_costs), "")
            model.add(gap == day - days[piece["leader"]])
            model.add(start > starts[piece["leader"]])
            model.add_element(gap, gap_costs, cost)
            costs.append(cost)
        starts.append(start)
        days.append(day)
    model.add_no_overlap(intervals)

    weeks = defaultdict(list)
    for number, minutes in guests.items():
        day = problem["days"][number]
        load = model.new_int_var(0, day["limit"], "")
        model.add(load == sum(minutes))
        costs.append(scaled(day["linear"]) * load + scaled(day["square"]) * square_of(model, load, day["limit"]))
        weeks[day["week"]].append((load, day["limit"]))
    for number, loads in weeks.items():
        most = sum(limit for _, limit in loads)
        load = model.new_int_var(0, most, "")
        model.add(load == sum(one for one, _ in loads))
        costs.append(scaled(problem["weeks"][number]) * square_of(model, load, most))
    model.minimize(sum(costs))
    return model, starts


def score_of_ours(problem):
    """Shows that the model is the same: it must accept the planner's plan, at the planner's score."""
    model, starts = build(problem)
    for start, piece in zip(starts, problem["pieces"]):
        model.add(start == piece["ours"])
    solver = cp_model.CpSolver()
    assert solver.solve(model) == cp_model.OPTIMAL, "the planner's plan breaks the model"
    return solver.objective_value / SCALE


def search(problem, seconds):
    model, _ = build(problem)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = WORKERS
    began, is_done = time.process_time(), threading.Event()

    def stop_in_time():
        while not is_done.wait(0.1):
            if time.process_time() - began >= seconds:
                solver.stop_search()

    threading.Thread(target=stop_in_time).start()
    status = solver.solve(model)
    is_done.set()
    has_plan = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    return {
        "best": solver.objective_value / SCALE if has_plan else None,
        "bound": solver.best_objective_bound / SCALE,
        "cpu_seconds": time.process_time() - began,
    }


problem = json.load(sys.stdin)
print(json.dumps({"ours": score_of_ours(problem), **search(problem, float(sys.argv[1]))}))
