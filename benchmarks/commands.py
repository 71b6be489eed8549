#!/usr/bin/env python3
"""Times every command at the usual size and at ten times, on inputs made afresh for each run.

commands.py MUSTER FOLDER prints the clock time, start-up included, and the peak memory.
"""
import os
import random
import subprocess
import sys
import time
from pathlib import Path

NATIONS = ["Roman", "Gallic", "Greek", "Persian", "Iberian", "Numidian"]
TROOPS = ["hoplites", "archers", "cavalry", "light horse", "slingers", "pikemen"]


def scenario(times):
    """Twenty units a side in two lines, on a table that widens with them."""
    def side(name, front, back):
        units = (f'{{ troop = "{random.choice(["infantry"] * 3 + ["cavalry", "skirmishers"])}", '
                 f'at = [{4 + 6 * file}, {depth}] }}'
                 for file in range(10 * times) for depth in (front, back))
        return f'[[sides]]\nname = "{name}"\nunits = [{", ".join(units)}]\n'
    return (f'title = "Made up"\nrules = "die-is-cast"\ntable = [{60 * times + 2}, 48]\n'
            + side("North", 14, 8) + side("South", 34, 40))


def figures(times):
    return "Unit,Qty,Scale,Status,Box\n" + "".join(
        f"{random.choice(NATIONS)} {random.choice(TROOPS)} {row},{random.randint(1, 48)},15mm,"
        f"{random.choice(['bare', 'painted'])},Box {row // 20}\n" for row in range(2000 * times))


def books(times):
    return "".join(f"Rules {row} - bought, played {random.randint(2, 9)} times\n"
                   for row in range(100 * times))


def score_sheet(times):
    return "side,unit,count,state\n" + "".join(
        f"{side},{random.choice(['VLE', 'AHI', 'LLI', 'AHC'])},1,"
        f"{random.choice(['fresh', 'spent', 'routed'])}\n"
        for side in ("North", "South") for _ in range(20 * times))


def army_list(times):
    return 'name = "Made up"\ncurrencies = [{ name = "Points", usual = 200 }]\n' + "".join(
        f'[[units]]\nname = "Unit {row}"\nclass = "heavy-foot"\ncost = [{random.randint(5, 20)}]\n'
        for row in range(50 * times))


def roster(times):
    return ('<roster name="Host"><forces><force name="Main" catalogueName="Made up"><selections>'
            + "".join(f'<selection name="{random.choice(TROOPS)}" type="unit" number="1"><costs>'
                      f'<cost name="pts" value="{random.randint(5, 20)}"/></costs></selection>'
                      for _ in range(20 * times))
            + "</selections></force></forces></roster>")


def campaign(times):
    """A ladder of provinces, with a faction's armies on each half."""
    count = 30 * times
    owners = ["West"] * (count // 2) + ["East"] * (count // 2)
    text = 'title = "Made up"\nyears = 5\n'
    for name, capital in (("West", 0), ("East", count - 1)):
        text += f'[[factions]]\nname = "{name}"\ncapital = "P{capital}"\nlist = "Polybian Roman"\n'
    for place, owner in enumerate(owners):
        text += (f'[[provinces]]\nname = "P{place}"\nowner = "{owner}"\n'
                 f'at = [{place // 2 * 6}, {place % 2 * 60}]\nworth = {random.randint(1, 3)}\n')
        text += "".join(f'[[routes]]\nfrom = "P{other}"\nto = "P{place}"\n'
                        for other in (place - 1, place - 2) if other >= 0)
        if place % 5 == 2:
            text += (f'[[armies]]\nname = "A{place}"\nfaction = "{owner}"\nat = "P{place}"\n'
                     'generals = [{ name = "General" }]\n'
                     f'units = [{{ name = "Hastati", count = {random.randint(6, 12)} }}]\n')
    return text


INPUTS = {"battle.toml": scenario, "figures.csv": figures, "books.txt": books,
          "sheet.csv": score_sheet, "list.toml": army_list, "host.ros": roster,
          "war.toml": campaign}
COMMANDS = [
    "rules", "scenarios", "odds die-is-cast cavalry infantry",
    "fight battle.toml --record fought.muster --map map.png", "replay fought.muster",
    "simulate battle.toml --battles 1000", "balance battle.toml --battles 1000",
    "convert battle.toml --to scutarii --out converted.toml", "score sheet.csv",
    "import figures figures.csv", "import books books.txt", "list figures --search hoplites",
    "export figures out.xlsx", "import lists list.toml", "import army host.ros", "army check Host",
    "pick battle.toml", "pack battle.toml --out pack.pdf", "campaign new war.toml War",
    "campaign play War", "campaign show War", "undo"]


def cost(muster, command, folder):
    start = time.perf_counter()
    process = subprocess.Popen([muster, *command.split(), "--archive", "archive.sqlite"],
                               cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"muster {command} failed.")
    return f"{(time.perf_counter() - start) * 1000:8,.0f} ms {usage.ru_maxrss / 1024:4.0f} MB"


def main(muster, scratch):
    folders = {times: scratch / f"times-{times}" for times in (1, 10)}
    for times, folder in folders.items():
        folder.mkdir()
        for name, make in INPUTS.items():
            (folder / name).write_text(make(times), "utf-8")
    print(f"{'':56}{'Usual':>19}{'Ten times':>19}")
    for command in COMMANDS:
        print(f"{command:56}", *(cost(muster, command, folder) for folder in folders.values()),
              sep="", flush=True)
    million = "simulate lost-battles/cannae --battles 1000000"
    print(f"{million:56}{cost(muster, million, scratch)}")


main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]))
