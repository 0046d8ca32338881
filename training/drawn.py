"""Cells that never were: on paper and on screens, printed, written, noted and blank."""

from random import Random

import cv2
import numpy as np

import camera
import handwriting
from canvas import CELL, FAR, MIDDLE, NEAR, SIDE, Canvas, new_mask, stamp
from fonts import Fonts
from sample import UNKNOWN, Pixels, Sample


class Artist:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.print_fonts = Fonts("print")
        self.hand_fonts = Fonts("hand")

    def draw(self) -> Sample:
        return self.on_screen() if self.chance(0.3) else self.on_paper()

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def near_middle(self, spread: float) -> tuple[float, float]:
        x, y = (MIDDLE + CELL * self.random.gauss(0, spread) for _ in range(2))
        return x, y

    def on_paper(self) -> Sample:
        random = self.random
        ground, ink = random.uniform(0.75, 1), random.uniform(0, 0.4)
        canvas = Canvas(ground)
        if self.chance(0.2):
            self.shade_cells(canvas, 0.6, ground)
        if self.chance(0.25):
            canvas.paint(self.show_through(), ink, random.uniform(0.02, 0.11))
        self.rule_lines(canvas, ink, faintest=0.25)
        if self.chance(0.12):
            canvas.paint(self.blemish(), random.choice([ink, ink, 1]), random.uniform(0.08, 0.6))
        caged, crossed = self.add_rules(canvas, ink)

        kind = random.choices(["print", "hand", "blank"], [0.35, 0.43, 0.22])[0]
        digit = 0 if kind == "blank" else random.randint(1, 9)
        height, pen = 0.55, new_mask()
        if kind == "print":
            height = random.triangular(0.33, 0.82, 0.52)
            mask = self.printed(digit, height)
            wear = 1 - camera.clouds(SIDE, 24, random) * random.uniform(0, 0.35)
            canvas.paint(mask, ink + random.choice([0, 0, 0, 0.25]) * random.random(), wear)
        elif kind == "hand":
            height = random.triangular(0.36, 0.95, 0.62)
            self.write(pen, digit, height)
        if self.chance({"print": 0, "hand": 0.15, "blank": 0.45}[kind]):
            self.write_notes(pen, beside_digit=kind == "hand")
        if self.chance(0.25):
            self.write_next_door(pen)
        pressure = random.uniform(0.4, 1)
        if kind != "print" and self.chance(0.15):
            rubbed_out = new_mask()
            self.write(rubbed_out, random.randint(1, 9), random.uniform(0.4, 0.8))
            smear = cv2.GaussianBlur(rubbed_out, (0, 0), random.uniform(0.8, 3))
            canvas.paint(smear, ink, pressure * random.uniform(0.05, 0.22))
        grain = 1 - camera.clouds(SIDE, random.randint(4, 30), random) * random.uniform(0, 0.5)
        canvas.paint(pen, random.uniform(0, 0.3), pressure * grain)

        # A pen's line is thinner than print, and is lost sooner.
        patch = camera.photograph(canvas.pixels, height * (0.7 if kind == "hand" else 1), random)
        hand = float(kind == "hand") if digit else UNKNOWN
        return Sample(patch, digit, hand, caged, crossed, height if digit else UNKNOWN)

    def on_screen(self) -> Sample:
        random = self.random
        ground = random.uniform(0.7, 1)
        canvas = Canvas(ground)
        if self.chance(0.5):
            self.shade_cells(canvas, 0.55, 1)
        if self.chance(0.25):
            ground = random.random()
            canvas.fill(1, 1, ground)
        if self.chance(0.9):
            self.rule_lines(canvas, random.choice([0, 0.3, 0.5, 1]), faintest=0.05)
        if self.chance(0.25):
            self.highlight(canvas)
        ground = float(canvas.pixels[SIDE // 2, SIDE // 2])
        inks = [grey / 20 for grey in range(21) if abs(grey / 20 - ground) > 0.22]
        ink = random.choice(inks)
        caged, crossed = self.add_rules(canvas, ink)

        digit = 0 if self.chance(0.36) else random.randint(1, 9)
        height = random.uniform(0.23, 0.78) if digit else 0.55
        if digit:
            mask = self.printed(digit, height)
            if self.chance(0.08):
                halo = cv2.dilate(mask, np.ones((random.randint(3, 5),) * 2, np.uint8))
                canvas.paint(halo, float(ink < 0.5))
                ink = random.choice([ink, (ink + ground) / 2])
            canvas.paint(mask, ink)
        elif self.chance(0.75):
            self.print_notes(canvas, ink)
        take = camera.photograph if self.chance(0.2) else camera.capture
        patch = take(canvas.pixels, height, random)
        hand = 0.0 if digit else UNKNOWN
        return Sample(patch, digit, hand, caged, crossed, height if digit else UNKNOWN)

    def shade_cells(self, canvas: Canvas, darkest: float, lightest: float) -> None:
        grey = self.random.uniform(darkest, lightest)
        for cell in range(9):
            if self.chance(0.45):
                canvas.fill(cell // 3, cell % 3, grey)

    def rule_lines(self, canvas: Canvas, ink: float, faintest: float) -> None:
        random = self.random
        thin, thick = random.randint(1, 3), random.randint(2, 9)
        faint = random.uniform(faintest, 1)
        for index in range(4):
            side, heavy = canvas.side(index), self.chance(0.33)
            width = thick if heavy else thin
            top = NEAR - width // 2 + random.randint(-1, 1)
            if heavy and self.chance(0.2):
                # Outside the grid.
                side[:top] = random.choice([float(side[0, 0]), random.random()])
            side[top : top + width] += (ink - side[top : top + width]) * (1 if heavy else faint)

    def highlight(self, canvas: Canvas) -> None:
        """A disc, a tile or a frame, as apps put behind a digit."""
        random, mask = self.random, new_mask()
        line = random.choice([cv2.FILLED, cv2.FILLED, random.randint(1, 5)])
        if self.chance(0.5):
            radius = int(CELL * random.uniform(0.4, 0.5))
            cv2.circle(mask, (SIDE // 2, SIDE // 2), radius, (255,), line, cv2.LINE_AA)
        else:
            inset = random.randint(1, 6)
            cv2.rectangle(mask, (NEAR + inset,) * 2, (FAR - inset,) * 2, (255,), line)
            if line == cv2.FILLED:
                mask = cv2.medianBlur(mask, random.choice([3, 9, 15]))
        canvas.paint(mask, random.random(), random.choice([1, 0.3]))

    def add_rules(self, canvas: Canvas, ink: float) -> tuple[float, float]:
        """Perhaps a cage or a diagonal. Returns whether there is each."""
        random, mask = self.random, new_mask()
        caged, crossed = self.chance(0.07), self.chance(0.03)
        if caged:
            inset, width = NEAR + random.randint(3, 8), random.randint(1, 2)
            dash, gap = random.randint(2, 7), random.randint(2, 5)
            dashes = (np.arange(SIDE) + random.randint(0, 9)) % (dash + gap) < dash
            walls = random.sample(range(4), random.choice([2, 2, 3, 3, 3, 4]))
            for index in walls:
                start = inset if (index - 1) % 4 in walls else 0
                end = SIDE - inset if (index + 1) % 4 in walls else SIDE
                np.rot90(mask, index)[inset : inset + width, start:end] = dashes[start:end] * 255
            if self.chance(0.45):
                font, size = self.print_fonts.pick(random), CELL * random.uniform(0.14, 0.24)
                mask[: int(inset + size), : int(inset + 1.4 * size)] = 0
                for place in range(random.randint(1, 2)):
                    x, y = inset + size * (0.3 + 0.75 * place), inset + size * 0.4
                    stamp(mask, random.choice(font.masks), x, y, size, 1)
        if crossed:
            for left in random.choice([[0], [SIDE], [0], [SIDE], [0, SIDE]]):
                width = random.randint(1, 3)
                cv2.line(mask, (left, 0), (SIDE - left, SIDE), (255,), width, cv2.LINE_AA)
        if caged or crossed:
            canvas.paint(mask, ink, random.uniform(0.25, 1))
        return float(caged), float(crossed)

    def printed(self, digit: int, height: float) -> Pixels:
        random, mask = self.random, new_mask()
        glyph = self.print_fonts.pick(random).masks[digit]
        stamp(mask, glyph, *self.near_middle(0.03), height * CELL, random.uniform(0.82, 1.18))
        return cv2.dilate(mask, np.ones((2, 2), np.uint8)) if self.chance(0.15) else mask

    def print_notes(self, canvas: Canvas, ink: float) -> None:
        random, mask = self.random, new_mask()
        font, size = self.print_fonts.pick(random), CELL * random.uniform(0.13, 0.25)
        digits = sorted(random.sample(range(1, 10), random.choice([1, 1, 2, 2, 3, 3, 4, 5, 7, 9])))
        step, in_a_row = CELL * random.uniform(0.25, 0.33), self.chance(0.3) and len(digits) < 6
        if digits == [5] or (in_a_row and len(digits) == 1):
            # Any larger, and it is a small digit until it is compared with the grid's others.
            size = min(size, CELL * 0.19)
        level = MIDDLE + random.choice([0, 0, -step])
        for place, digit in enumerate(digits):
            x, y = MIDDLE + ((digit - 1) % 3 - 1) * step, MIDDLE + ((digit - 1) // 3 - 1) * step
            if in_a_row:
                x, y = MIDDLE + (place - (len(digits) - 1) / 2) * size * 0.78, level
            if self.chance(0.08):
                spot = new_mask()
                cv2.circle(spot, (round(x), round(y)), round(size * 0.7), (255,), cv2.FILLED)
                canvas.paint(spot, ink, random.uniform(0.2, 0.7))
            stamp(mask, font.masks[digit], x, y, size, 1)
        canvas.paint(mask, ink, random.uniform(0.5, 1))

    def blemish(self) -> Pixels:
        """A crease or a stray line right across the cell, or a speck."""
        random, mask = self.random, new_mask()
        x, y = (round(at) for at in self.near_middle(0.25))
        if self.chance(0.3):
            cv2.circle(mask, (x, y), random.randint(1, 4), (255,), cv2.FILLED)
        else:
            lean = round(random.gauss(0, 6))
            cv2.line(mask, (x - lean, 0), (x + lean, SIDE), (255,), random.randint(1, 4))
        soft = cv2.GaussianBlur(mask, (0, 0), random.uniform(0.4, 2))
        return soft if self.chance(0.6) else soft.T

    def show_through(self) -> Pixels:
        """Print that is behind the page."""
        random, mask = self.random, new_mask()
        font, size = self.print_fonts.pick(random), CELL * random.uniform(0.2, 0.7)
        for _ in range(random.choice([1, 1, 2, 3, 5])):
            stamp(mask, random.choice(font.masks), *self.near_middle(0.2), size, 1)
        # The next page shows through too, and is not mirrored.
        return cv2.GaussianBlur(
            mask[:, :: random.choice([-1, 1])], (0, 0), random.uniform(0.8, 2.5)
        )

    def write(self, mask: Pixels, digit: int, height: float) -> None:
        random, centre = self.random, self.near_middle(0.06)
        if self.chance(0.88):
            pen = random.choice([1, 2, 2, 3, 3, 3, 4, 4, 5] if height > 0.55 else [1, 2, 2, 3, 3])
            handwriting.write(mask, digit, centre, height * CELL, pen, random)
            return
        glyph, upright = self.hand_fonts.pick(random).masks[digit], new_mask()
        stamp(upright, glyph, *centre, height * CELL, random.uniform(0.7, 1.15))
        y, x = np.indices((SIDE, SIDE), dtype=np.float32)
        x += (camera.clouds(SIDE, 6, random) - 0.5) * 9 + (y - MIDDLE) * random.gauss(0.05, 0.12)
        y += (camera.clouds(SIDE, 6, random) - 0.5) * 9
        np.maximum(mask, cv2.remap(upright, x, y, cv2.INTER_LINEAR), out=mask)

    def write_notes(self, mask: Pixels, beside_digit: bool) -> None:
        random = self.random
        spots = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if not beside_digit or (x and y)]
        chosen = random.sample(spots, random.randint(1, 2 if beside_digit else 4))
        if not beside_digit and self.chance(0.5):
            row = random.choice([-1, -1, 0, 1])
            chosen = [(x, row) for x in (-1, 0, 1)[: random.randint(2, 3)]]
        largest = 0.26 if beside_digit or chosen == [(0, 0)] else 0.33 if len(chosen) == 1 else 0.4
        size = random.uniform(0.16, largest)
        for x, y in chosen:
            step = CELL * random.uniform(0.24, 0.33)
            centre, pen = (MIDDLE + x * step, MIDDLE + y * step), random.randint(1, 2)
            handwriting.write(mask, random.randint(1, 9), centre, size * CELL, pen, random)

    def write_next_door(self, mask: Pixels) -> None:
        random = self.random
        x, y = random.choice([(0, -1), (0, 1), (-1, 0), (1, 0)])
        away = CELL * random.uniform(0.75, 0.95)
        centre = MIDDLE + x * away, MIDDLE + y * away
        handwriting.write(mask, random.randint(1, 9), centre, 0.8 * CELL, 2, random)
