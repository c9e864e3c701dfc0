"""Lets a test choose its own simulated machine, in place of the machine of its target or variant."""

import os
from collections.abc import Sequence
from dataclasses import replace

from ur_conformance.sim.models import Model, SecondDriver  # noqa: F401
from ur_conformance.targets.start import SELECTOR
from ur_conformance.testing.session import Session


def use_machine(session: Session, model: Model, sub_devices: Sequence[int]) -> None:
    """Makes the session start on this model. `sub_devices` has each root device's number of sub-devices."""
    session.require_not_started("use_machine")
    # A device that the user chose belongs to the usual machine, so that choice is dropped.
    session.target = replace(session.target, machine=model, sub_devices=sub_devices, device=0)
    os.environ.pop(SELECTOR, None)
