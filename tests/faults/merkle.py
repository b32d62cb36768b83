"""RFC 6962, written apart from the program's own."""

from hashlib import sha256


def roots(leaves):
    """The root of the first 0, 1, 2, … leaves."""
    yield sha256().digest()
    peaks = []
    for size, leaf in enumerate(leaves, 1):
        peaks.append(sha256(b"\0" + leaf).digest())
        while len(peaks) > size.bit_count():
            peaks[-2:] = [sha256(b"\1" + peaks[-2] + peaks[-1]).digest()]
        root = peaks[-1]
        for peak in reversed(peaks[:-1]):
            root = sha256(b"\1" + peak + root).digest()
        yield root
