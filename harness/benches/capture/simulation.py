"""A small box of ions under particle-mesh Ewald, on OpenMM's OpenCL platform.

The argument is the number of steps. Prints the energy, and the seconds that the steps took.
"""

import itertools
import sys
import time

import openmm

SIDE = 6
SPACING = 0.4


def ions() -> tuple[openmm.System, list[openmm.Vec3]]:
    """A lattice like that of rock salt, slightly disturbed so that the forces do not cancel."""
    system = openmm.System()
    edge = SIDE * SPACING
    system.setDefaultPeriodicBoxVectors((edge, 0, 0), (0, edge, 0), (0, 0, edge))
    force = openmm.NonbondedForce()
    force.setNonbondedMethod(openmm.NonbondedForce.PME)
    force.setCutoffDistance(0.9)
    positions = []
    for index, cell in enumerate(itertools.product(range(SIDE), repeat=3)):
        system.addParticle(23.0)
        force.addParticle(0.5 if sum(cell) % 2 else -0.5, 0.3, 0.4)
        shifts = (index * prime % 17 / 400 for prime in (3, 5, 7))
        positions.append(openmm.Vec3(*(at * SPACING + next(shifts) for at in cell)))
    system.addForce(force)
    return system, positions


def main() -> None:
    """Runs the steps that the command line asks for."""
    system, positions = ions()
    integrator = openmm.VerletIntegrator(0.001)
    platform = openmm.Platform.getPlatformByName("OpenCL")
    context = openmm.Context(system, integrator, platform)
    context.setPositions(positions)
    integrator.step(1)
    start = time.perf_counter()
    integrator.step(int(sys.argv[1]) - 1)
    state = context.getState(getEnergy=True, getPositions=True)
    print(state.getPotentialEnergy())
    print(time.perf_counter() - start)


if __name__ == "__main__":
    main()
