"""Solves the penalised normal equations, eliminating the teams' random effects block by block.

With odds a block is one team and its seasons. Without, it is all the teams that are linked by matches.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import lapack
from scipy.sparse.csgraph import connected_components

from modeling.arrays import Floats, Ints
from modeling.context.gamm.crossproducts import Information
from modeling.errors import UserError

LARGEST_BLOCK = 5000


@dataclass(frozen=True)
class Blocks:
    """Blocks of one size, stacked."""

    members: Ints  # blocks by size: positions among the teams' columns
    information: Floats  # blocks by size by size
    mixed: Floats  # blocks by size by dense columns


def split_blocks(information: Information) -> list[Blocks]:
    teams = information.teams
    _, block = connected_components(teams, directed=False)
    size = np.bincount(block)[block]
    if size.max() > LARGEST_BLOCK:
        raise UserError("These matches link too many teams and seasons for one fit. Choose fewer leagues or seasons.")
    order = np.argsort(block, kind="stable")
    stacks, place = [], np.zeros(len(block), dtype=np.int64)
    for each in np.unique(size):
        members = order[size[order] == each]
        place[members] = np.arange(len(members))
        inside = size[teams.row] == each
        stack = np.zeros((len(members), each))
        stack[place[teams.row[inside]], place[teams.col[inside]] % each] = teams.data[inside]
        members = members.reshape(-1, each)
        stacks.append(Blocks(members, stack.reshape(-1, each, each), information.mixed[members]))
    return stacks


class Solver:
    """X'WX plus a diagonal penalty, factorised. V stands for its inverse."""

    def __init__(self, dense: Floats, blocks: list[Blocks], penalty: Floats) -> None:
        self.log_determinant = 0.0
        self._eliminated: list[tuple[Ints, Floats, Floats]] = []
        remainder = dense + np.diag(penalty[: len(dense)])
        for each in blocks:
            columns = each.members + len(dense)
            root = np.linalg.cholesky(each.information + penalty[columns][..., None] * np.eye(columns.shape[1]))
            self.log_determinant += 2 * np.log(root.diagonal(axis1=1, axis2=2)).sum()
            whiten = _inverse_triangles(root)
            whitened = whiten @ each.mixed
            flat = whitened.reshape(-1, len(dense))
            remainder -= flat.T @ flat
            self._eliminated.append((columns, whiten.mT @ whiten, whiten.mT @ whitened))
        root = np.linalg.cholesky(remainder)
        self.log_determinant += 2 * np.log(root.diagonal()).sum()
        self._whiten = _inverse_triangles(root[None])[0]
        self.dense_inverse: Floats = self._whiten.T @ self._whiten

    def solve(self, right: Floats) -> Floats:
        """V times a matrix."""
        dense = len(self.dense_inverse)
        result, head = np.empty_like(right), right[:dense].copy()
        for columns, _, coupling in self._eliminated:
            head -= coupling.reshape(-1, dense).T @ right[columns.ravel()]
        result[:dense] = head = self.dense_inverse @ head
        for columns, inverse, coupling in self._eliminated:
            through_dense = (coupling.reshape(-1, dense) @ head).reshape(*columns.shape, -1)
            result[columns] = inverse @ right[columns] - through_dense
        return result

    def diagonal(self) -> Floats:
        result = np.empty(len(self.dense_inverse) + sum(columns.size for columns, _ in self._team_blocks))
        result[: len(self.dense_inverse)] = self.dense_inverse.diagonal()
        for columns, block in self._team_blocks:
            result[columns] = block.diagonal(axis1=1, axis2=2)
        return result

    def squares(self, weights: Floats) -> Floats:
        """weights' (V * V) weights, from V's diagonal blocks. The rest is small, and only sets the length of a step."""
        head = weights[: len(self.dense_inverse)]
        total: Floats = head.T @ self.dense_inverse**2 @ head
        for columns, block in self._team_blocks:
            total += weights[columns.ravel()].T @ (block**2 @ weights[columns]).reshape(columns.size, -1)
        return total

    @cached_property
    def _team_blocks(self) -> list[tuple[Ints, Floats]]:
        blocks = []
        for columns, inverse, coupling in self._eliminated:
            spread = (coupling.reshape(columns.size, -1) @ self._whiten.T).reshape(coupling.shape)
            blocks.append((columns, inverse + spread @ spread.mT))
        return blocks


def _inverse_triangles(roots: NDArray[np.floating]) -> Floats:
    # NumPy loops over small matrices more quickly than Python, but does six times the work on each.
    if roots.shape[1] < 16:
        return np.asarray(np.linalg.inv(roots), dtype=float)
    return np.array([lapack.dtrtri(root.T)[0].T for root in roots])
