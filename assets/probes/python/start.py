"""Starts the probe. That is a package with a name of its own, so that its modules hide none of the user's."""

from tb_probe.harness import main

main()
