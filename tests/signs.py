"""The signs that gmkit may put on a terminal.

Windows' classic console draws a box for whatever its font lacks. Its fonts cover the Windows
Glyph List 4, whose signs past Latin-1 and Cyrillic are these.
"""

_WGL4 = (
    "–—―‗‘’‚‛“”„†‡•…‰′″‹›‼‾⁄ⁿ₣₤₧€℅ℓ№™Ω℮⅛⅜⅝⅞←↑→↓↔↕↨∂∆∏∑−∕∙√∞∟∩∫≈≠≡≤≥⌂⌐⌠⌡"
    "─│┌┐└┘├┤┬┴┼═║╒╓╔╕╖╗╘╙╚╛╜╝╞╟╠╡╢╣╤╥╦╧╨╩╪╫╬▀▄█▌▐░▒▓■□▪▫▬▲►▼◄◊○●◘◙◦☺☻☼♀♂♠♣♥♦♪♫"
)


def undrawable(text):
    """Letters and emoji are the user's own. For his control codes, a box is as good a picture."""
    signs = {sign for sign in set(text) if "\u2000" <= sign < "\u2c00"}
    return {sign for sign in signs - set(_WGL4) if not "␀" <= sign <= "␡"}
