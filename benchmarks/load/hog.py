"""Another program on the machine, which takes half a core however busy the machine is."""

from time import monotonic, process_time, sleep

if __name__ == "__main__":
    began = monotonic()
    while True:
        if process_time() > (monotonic() - began) / 2:
            sleep(0.05)
