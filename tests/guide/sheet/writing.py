"""Writes a game down in the many ways that people do."""

from dataclasses import dataclass
from itertools import zip_longest

from piggame.engine.history import history
from piggame.engine.rules import Ending

# Words for rolling, holding, a bust, a turn's total, the score and a round.
LANGUAGES = [
    ("rolls", "holds", "bust", "Turn total", "New score", "Round {}"),
    ("rolled", "BANK", "busted", "total", "Score", "Turn {}"),
    ("saca", "se planta", "pierde", "Total del turno", "Puntuación", "Ronda {}"),
    ("würfelt", "hält", "Pech", "Summe", "Punktestand", "Runde {}"),
    ("lance", "s’arrête", "perdu", "Total du tour", "Score", "Tour {}"),
    ("掷出", "存分", "爆了", "本轮得分", "总分", "第{}轮"),
]
NAMES = [
    ["Ann", "Ben", "Cy", "Dee", "Mary-Jo", "O’Neil"],
    [f"Player {number}" for number in range(1, 7)],
    ["小明", "李雷", "韩梅梅", "张三", "李四", "王五"],
    ["Zoë", "مريم", "Ana de Luz", "Jürgen", "Al", "🐺"],
    list("ABCDEF"),
]
FULL_WIDTH = str.maketrans("0123456789:,;()=", "０１２３４５６７８９：，；（）＝")


@dataclass
class Writer:
    """One person's habits, which they keep to for a whole game."""

    random: object
    opening: object
    moves: list

    def __post_init__(self):
        pick = self.random.choice
        self.lines = history(self.opening, self.moves)
        self.players = len(self.opening.banked)
        self.names = pick(NAMES)[: self.players]
        self.roll, self.hold, self.bust, self.total, self.score, self.round = pick(LANGUAGES)
        self.between = pick(["", " ", " ", " ", ",", ", ", "-", "+", "、"])
        self.ending = pick(["h", "H", " hold", f" {self.hold}", f" {self.hold}", ""])
        self.busting = pick(["", "", f" {self.bust}"])
        self.sums = pick(["", "", "", " = {points}", " ({score})", " - {points}", " {score}"])
        self.sum_first = self.random.random() < 0.3
        self.named = False

    def write(self, layout):
        text = layout(self)
        if self.random.random() < 0.2:
            text = self.random.choice(["Friday game\n", "Pig, 3 May 2025\n\n"]) + text
        if self.random.random() < 0.15:
            text = text.translate(FULL_WIDTH)
        return text.replace("\n", self.random.choice(["\n", "\r\n", " \n"]))

    def cell(self, line):
        turn, held = line.turn, line.turn.ending is Ending.HELD
        dice = self.between.join(map(str, turn.rolls))
        sums = self.sums.format(points=turn.points * held, score=line.banked[turn.player])
        if not held:
            return dice + self.busting + sums
        if self.sum_first and "points" in self.sums:
            return dice + sums + self.ending
        return dice + self.ending + sums

    def name(self, line):
        self.named = True
        return self.names[line.turn.player]

    def mark(self):
        """One that parts turns, and that is not the one between dice."""
        commas = [", "] if self.between in ("", " ") and (self.ending or self.named) else []
        return self.random.choice(["; ", " / ", " | ", "\t", *commas])

    def rounds(self):
        return [
            self.lines[at : at + self.players] for at in range(0, len(self.lines), self.players)
        ]

    def one_line(self):
        return self.mark().join(map(self.cell, self.lines))

    def turn_per_line(self):
        label = self.random.choice(["", "{}. ", "{}) ", self.round + ": "])
        return "\n".join(label.format(n) + self.cell(line) for n, line in enumerate(self.lines, 1))

    def named_turn_per_line(self):
        after = self.random.choice([": ", ":", "\t", " - ", f" {self.roll} "])
        return "\n".join(self.name(line) + after + self.cell(line) for line in self.lines)

    def line_per_player(self):
        self.named = True
        mark, after = self.random.choice([(self.mark(), ": "), ("\t", "\t"), ("\n", ":\n")])
        return "\n".join(
            name + after + mark.join(map(self.cell, self.lines[player :: self.players]))
            for player, name in enumerate(self.names)
        )

    def table(self):
        mark, numbered = self.random.choice(["\t", ";", " | "]), self.random.random() < 0.5
        rows = [
            [str(number)] * numbered + [self.cell(line) for line in round_]
            for number, round_ in enumerate(self.rounds(), 1)
        ]
        if self.random.random() < 0.6:
            self.named = True
            rows.insert(0, [self.random.choice(["", "Round", "#"])] * numbered + self.names)
        return "\n".join(mark.join(row) for row in rows)

    def printed_sheet(self):
        mark = self.random.choice(["\t", " ", ", ", " | "])
        self.between, self.ending, self.sums = self.random.choice(["", " "]), " hold", ""
        return "\n".join(
            mark.join(
                [str(number)] * (mark != ", ")
                + [f"{self.cell(line)}{mark}{line.banked[line.turn.player]}" for line in round_]
            )
            for number, round_ in enumerate(self.rounds(), 1)
        )

    def roll_per_line(self):
        def events(turn):
            held = [self.ending.strip()] if self.ending and turn.ending is Ending.HELD else []
            return "\n".join([*map(str, turn.rolls), *held])

        return "\n\n".join(events(line.turn) for line in self.lines)

    def story(self):
        events, space = [], "" if self.roll == "掷出" else " "
        for line in self.lines:
            name = self.name(line)
            events += [space.join([name, self.roll, str(face)]) for face in line.turn.rolls]
            if line.turn.ending is Ending.HELD:
                events.append(name + space + self.hold)
        return self.random.choice(["\n", ". ", "。"]).join(events)

    def program(self):
        events, headed = [], self.random.random() < 0.5
        for before, line in zip_longest([None, *self.lines[:-1]], self.lines):
            turn, held = line.turn, line.turn.ending is Ending.HELD
            if headed:
                scores = before.banked if before else self.opening.banked
                events += [f"{n} score: {s}" for n, s in zip(self.names, scores, strict=True)]
                events.append(f"It is {self.name(line)}'s turn.")
            events += [f"{self.roll}: {face}" for face in turn.rolls]
            events.append(f"{self.total}: {turn.points * held}")
            events.append(f"{self.score}: {line.banked[turn.player]}")
        return "\n".join(events)


LAYOUTS = [
    Writer.one_line,
    Writer.turn_per_line,
    Writer.named_turn_per_line,
    Writer.line_per_player,
    Writer.table,
    Writer.printed_sheet,
    Writer.roll_per_line,
    Writer.story,
    Writer.program,
]
