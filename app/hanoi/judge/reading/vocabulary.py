"""The few words that the reader knows. They settle doubts; a text without any of them is read by its shape."""

import re

FROM = re.compile("^(from|off|src|source|von|de|desde|da|dari|van|с|со|из|từ)$|[从由自從]")
TO = re.compile("^(to|onto|on|into|dst|dest|target|nach|auf|zu|à|vers|para|hacia|ke|naar|на|sang|đến)$|[到至往向]")
FROM_AFTER = re.compile("から|에서")
"""Japanese and Korean mark the source after its name."""
DISC = re.compile("^(dis[ck]|ring|plate|disco|disque|scheibe|диск)$|[盘盤]子?$")
DISCS = re.compile("^(dis[ck]s|rings|plates|discos|disques|scheiben)$|^[个個层]")
"""Matches a word that makes the number before it a count of discs."""
TOWER = re.compile("^(dis[ck]s|rings|plates|tower|stack|pile|all|everything)$|所有|全部")
"""Matches a word that makes a move's wording the statement of a task."""
BY_WAY_OF = {"via", "using", "through", "with", "by", "借", "经"}
ARROW = re.compile("[>→⇒⟶⟹➔➜➡]")
BACK_ARROW = re.compile("[<←⇐⟵]")
PROMPT = re.compile(
    r"[?]|\b(enter|input|type|how many|number of|steps|moves|solution|sequence)\b|输入|请|步骤|过程|如下", re.IGNORECASE
)
"""Matches words that ask for a number, or announce the list."""
PAUSE = re.compile(r"\b(press|hit|enter|continue)\b|回车|任意键|继续|[?]\s*$", re.IGNORECASE)
"""Matches words that ask for a key between two moves."""
TASK = re.compile(r"\b(goal|task|problem|puzzle)\b|目标|任务", re.IGNORECASE)

PLACES = (
    "left l first one i links gauche izquierda 左 左边 左侧 甲 一",
    "middle mid center centre m second two ii mitte milieu centro medio 中 中间 乙 二",
    "right r third three iii rechts droite derecha 右 右边 右侧 丙 三",
    "fourth four iv 丁 四",
)
"""Names that say where a peg stands, from the left."""
_ROLES = (
    "source src start from origin initial begin beg beginning origen origem quelle 起始 起点 源 初始",
    "auxiliary aux auxiliar via spare temp tmp temporary helper help buffer using other intermediate 辅助 中转 临时",
    "target destination dest dst des end to goal final finish destino ziel 目标 终点 目的",
)
"""Names that say what a peg is for."""
SOURCES, SPARES, GOALS = (set(names.split()) for names in _ROLES)
PLACE_OF = {name: place for place, names in enumerate(PLACES) for name in names.split()}
PEG_WORDS = {name for name in (*PLACE_OF, *SOURCES, *SPARES, *GOALS) if len(name) > 1 or not name.isascii()}
