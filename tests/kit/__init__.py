"""Simulators and scripted people. Benchmarks import nothing else of the tests."""
