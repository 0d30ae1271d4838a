"""Finds the modules of a code on a bent or creased surface, and redraws them flat.

The decoders take a code to be a plane. But whatever its shape, its edges repeat once a module,
so the phase of that repeat says how far the modules have strayed at each place. A phase is
known only up to whole modules, but its slope is known outright: so the slopes are added up, by
least squares, from the three finder patterns, where the stray is nil. A wrong redrawing fails
the decoder's error correction like any other picture.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pibox.devices.camera.filters import Grey

Corners = tuple[tuple[int, int], ...]
_Array = NDArray[Any]

# Versions 1 to 10. A denser code has too few pixels a module to be saved.
_SIDES = np.arange(21, 58, 4)
_SAMPLES = 4
_LEAST_LIKENESS = 0.4
# In modules: the first follows tight creases, and the second rides over blur and noise.
_STIFFNESSES = (0.55, 2.2)
_SLOPE_STIFFNESS = 1.3
_RING = np.maximum(*np.abs(np.mgrid[-3:4, -3:4]))
_FINDER = (_RING == 2) - np.mean(_RING == 2)


def redrawings(grey: Grey, corners: Corners) -> Iterator[Grey]:
    """Clean pictures of the code, likeliest first. The corners run round from its top left."""
    try:
        view = _SquaredCode(grey, corners)
    except np.linalg.LinAlgError:
        return
    likeness = _finder_likeness(view)
    for best in np.argsort(-np.abs(likeness))[:2]:
        if abs(likeness[best]) < _LEAST_LIKENESS:
            return
        side = int(_SIDES[best])
        beats = _edge_beats(view, side)
        for stiffness in _STIFFNESSES:
            across, down = _stray(beats, stiffness)
            middles = np.arange(side) + 0.5
            shades = view.at((middles + across) / side, (middles[:, None] + down) / side)
            yield _drawn(shades * np.sign(likeness[best]))


class _SquaredCode:
    """The picture in perspective, with the code's corners at 0 and 1."""

    def __init__(self, grey: Grey, corners: Corners) -> None:
        self._grey = grey
        rows = []
        for (u, v), (x, y) in zip(((0, 0), (1, 0), (1, 1), (0, 1)), corners, strict=True):
            rows += [(u, v, 1, 0, 0, 0, -u * x, -v * x), (0, 0, 0, u, v, 1, -u * y, -v * y)]
        self._terms = np.linalg.solve(np.array(rows, float), np.ravel(corners)).tolist()

    def at(self, u: _Array, v: _Array) -> _Array:
        a, b, c, d, e, f, g, h = self._terms
        depth = np.maximum(g * u + h * v + 1, 1e-3)
        height, width = self._grey.shape
        x = ((a * u + b * v + c) / depth - 0.5).clip(0, width - 1.01)
        y = ((d * u + e * v + f) / depth - 0.5).clip(0, height - 1.01)
        left, top = x.astype(np.intp), y.astype(np.intp)
        x, y, index, take = x - left, y - top, top * width + left, self._grey.take
        upper = take(index) * (1 - x) + take(index + 1) * x
        lower = take(index + width) * (1 - x) + take(index + width + 1) * x
        shades: _Array = upper + (lower - upper) * y
        return shades


def _finder_likeness(view: _SquaredCode) -> _Array:
    """For each size, how well three finder patterns fit. Light on dark is negative."""
    near = (np.arange(7) + 0.5) / _SIDES[:, None]
    u, v = np.stack([near, 1 - near, near]), np.stack([near, near, 1 - near])
    patches = view.at(u[..., None, :], v[..., None])
    patches -= patches.mean(axis=(2, 3), keepdims=True)
    norms = np.sqrt((patches**2).sum(axis=(2, 3)) * (_FINDER**2).sum()) + 1e-6
    likeness: _Array = ((patches * _FINDER).sum(axis=(2, 3)) / norms).mean(axis=0)
    return likeness


def _edge_beats(view: _SquaredCode, side: int) -> _Array:
    """For each module, across and down: its edges' strength, turned by their offset."""
    steps = (np.arange(side * _SAMPLES + 1) - 0.5) / (side * _SAMPLES)
    flat = view.at(steps, steps[:, None])
    turn = np.exp(2j * np.pi * np.arange(_SAMPLES) / _SAMPLES)

    def beat(plane: _Array) -> _Array:
        edges = np.diff(plane[1:]) ** 2
        beats: _Array = edges.reshape(side, _SAMPLES, side, _SAMPLES).sum(axis=1) @ turn
        return beats

    return np.stack([beat(flat), beat(flat.T).T])


def _stray(beats: _Array, stiffness: float) -> _Array:
    """How far each module lies from its place, across and down, in modules."""
    calm = _smooth(beats, stiffness)
    phase = _surface(
        np.angle(_smooth(calm[:, :, 1:] * calm[:, :, :-1].conj(), _SLOPE_STIFFNESS)),
        np.angle(_smooth(calm[:, 1:] * calm[:, :-1].conj(), _SLOPE_STIFFNESS)),
    )
    phase -= phase[:, [3, 3, -4], [3, -4, 3]].mean(axis=1)[:, None, None]
    # That is right to within half a module, so the beats themselves can settle the rest.
    phase += np.angle((beats * np.exp(-1j * phase)).sum(axis=(1, 2), keepdims=True))
    for _ in range(2):
        phase = _smooth(phase, 0.7)
        phase += np.angle(_smooth(beats * np.exp(-1j * phase), stiffness + 0.8))
    return phase / (2 * np.pi)


def _surface(slopes_across: _Array, slopes_down: _Array) -> _Array:
    """The heights that fit the slopes best: Poisson's equation, solved in its own modes."""
    steps, modes, gains = _modes(slopes_across.shape[1])
    bends = slopes_across @ steps + steps.T @ slopes_down
    heights: _Array = modes @ (modes.T @ bends @ modes * gains) @ modes.T
    return heights


@cache
def _modes(side: int) -> tuple[_Array, _Array, _Array]:
    steps = np.diff(np.eye(side), axis=0)
    strengths, modes = np.linalg.eigh(steps.T @ steps)
    both = strengths + strengths[:, None]
    both[0, 0] = np.inf  # Slopes say nothing of the mean height.
    return steps, modes, 1 / both


def _drawn(shades: _Array) -> Grey:
    # Blur mixes each module with its neighbours, and shadows move the middle grey.
    light = shades - 0.4 * _smooth(shades, 1.0) > 0.6 * _smooth(shades, 3.0)
    # The finder and timing patterns hold no data, and the decoder wants them whole.
    light[:7, :7] = light[:7, -7:] = light[-7:, :7] = _RING == 2
    light[7, :8] = light[:8, 7] = light[7, -8:] = light[:8, -8] = True
    light[-8, :8] = light[-8:, 7] = True
    light[6, 8:-8] = light[8:-8, 6] = np.arange(8, len(light) - 8) % 2 == 1
    picture = np.pad(light, 4, constant_values=True).astype(np.uint8) * np.uint8(255)
    return picture.repeat(3, axis=0).repeat(3, axis=1)


def _smooth(field: _Array, sigma: float) -> _Array:
    rows, columns = field.shape[-2:]
    smooth: _Array = _gaussian(rows, sigma) @ field @ _gaussian(columns, sigma).T
    return smooth


@cache
def _gaussian(size: int, sigma: float) -> _Array:
    places = np.arange(size)
    # The small addition keeps the tails from becoming denormal numbers, which are slow.
    weights: _Array = np.exp(-0.5 * ((places - places[:, None]) / sigma) ** 2) + 1e-12
    weights /= weights.sum(axis=1, keepdims=True)
    return weights
