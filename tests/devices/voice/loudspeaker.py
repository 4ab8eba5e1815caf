class Loudspeaker:
    """Stands in for a `ClipPlayer`. A clip plays until it is silenced."""

    trouble = None
    playing = False

    def __init__(self):
        self.heard = []

    def play(self, mp3):
        self.heard.append(mp3)
        self.playing = True

    def silence(self):
        self.playing = False
