"""A wary player's answers, and the marks by which a file gives such answers away."""

WARY = {
    "longest_s": 83,
    "allows": ("blindfold",),
    "leave_alone": ("left heel",),
    "stop_word": "quince",
    "stop_sign": "hums twice",
    "opt_ins": {"shot": 7, "clothespin": 1},
}
PRIVATE = (
    *(b'"longest_s":83', b"blindfold", b"left heel", b"quince", b"hums twice", b'"shot":7'),
    *(b'"clothespin":1', b"served_ms", b'"revealed_s":', b"The clock starts"),
)


def private_in(data):
    return {mark for mark in PRIVATE if mark in data}
