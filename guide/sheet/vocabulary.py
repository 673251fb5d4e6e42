"""The words that people use for Pig, in lower case and without accents. A text may mix languages.

>>> sense_of("Würfelt").name, sense_of("s’arrête").name, sense_of("存分").name, sense_of("Ann").name
('ROLL', 'HOLD', 'HOLD', 'UNKNOWN')
"""

import unicodedata
from enum import Enum

Sense = Enum(
    "Sense", "NUMBER NAME UNKNOWN BLOT ROLL HOLD BUST TOTAL POINTS SCORE ROUND YES NO PLAIN"
)
SUMS = {Sense.TOTAL, Sense.POINTS, Sense.SCORE}

_WORDS = {
    Sense.ROLL: """r roll rolls rolled rolling throw throws threw gets got die dice 🎲
        tira tiro tirar tiras tirada tiradas lanza lanzo lanzar saca saco sacas saque sacado sale
        dado dados wurf wurfe wurfel wurfelt wurfeln wurfle wurfelst wurfelte gewurfelt wuerfelt
        wirft lance lances lancer lancers relancer jette jet jets obtient obtenu fait tire des
        dé 掷骰子 掷骰 掷出 掷到 掷 投掷 投出 扔出 扔 摇出 摇到 骰子 点数""",
    Sense.HOLD: """h hold holds held holding bank banks banked stop stops stopped stick sticks stand
        stands stay stays keep keeps kept save saves saved pass passes passed planta planto plantas
        plantarse plantarme plantar plantado guarda guardo guardar guardado guardados para paro
        parar pasa paso queda quedo halt halte halten hielt gehalten behalt behalten stopp stoppt
        stoppen passt passen sichern sichert sichere gesichert aufhoren aufgehort hort garde garder
        gardes arrete arreter stoppe banque encaisse passe conserve
        存分 存下 存入 存起来 已存 保存 存 保留 停止 停手 停下 停 收手""",
    Sense.BUST: """x × ✗ ❌ bust busts busted lose loses lost oops pierde pierdo perdio perdido
        falla pech verloren verliert futsch perd perds perdu rate 爆掉 爆点 爆 归零 清零 失去""",
    Sense.TOTAL: """= total totals sum subtotal scored has have now lleva suma totales tiene summe
        gesamt zugsumme rundensumme zwischensumme insgesamt somme
        本轮得分 本回合得分 回合得分 本轮总分 总计 合计 小计 累计 一共 总共 共 获得 得到 得""",
    Sense.POINTS: "point points pts punto puntos punkt punkte punkten zugpunkte rundenpunkte 分",
    Sense.SCORE: """score scores final result win wins won winner puntuacion puntaje marcador
        resultado gana ganador punktestand spielstand punktzahl endstand ergebnis gewinnt gewonnen
        sieger resultat gagne gagnant 总分 新得分 得分 分数 比分 获胜 赢""",
    Sense.ROUND: """turn turns round rounds rnd turno ronda zug runde dran tour manche
        轮到 轮次 回合""",
    Sense.YES: "y yes si j ja oui 是",
    Sense.NO: "n no nein non 否",
    Sense.PLAIN: """a an and then or at with for of the is it its s he she his her they over i your
        new this next again another plus so far current running vs o e yo un una el la de del se me
        con en su ha luego otra vez despues nueva nuevo und dann danach oder ich er sie jetzt
        nochmal ein eine einen mit hat ist auf bei am neuer et puis ensuite encore ou je il elle son
        une le du au avec est nouveau to decide decides decided chooses chose
        然后 接着 再 又 和 本回合 本轮 选择 了 的 点 轮 他 她""",
}
_KINDS = {word: sense for sense, words in _WORDS.items() for word in words.split()}
# Chinese has no spaces, so its words are looked for anywhere, the longest first.
UNSPACED = "|".join(sorted((word for word in _KINDS if not word.islower()), key=len, reverse=True))
PLAYER = "player|team|jugadora?|equipo|spieler|joueur|équipe|玩家"
ROUND = "turn|round|rnd|rd|turno|ronda|zug|runde|tour|manche"
YOU = "you|tú|du|tu|vous|你"
EXAMPLE = "example|ejemplo|beispiel|exemple|示例"  # the printed sheet's worked line
NAME = f"{PLAYER}|name|who|nombre|nom|姓名|名字"
_TITLES = """pig game target goal first players date time name table class grade period group room
    seed note notes comment comments remarks nr cerdo juego partida meta objetivo fecha
    nombre mesa clase grupo nota notas comentario comentarios schwein spiel ziel datum tisch klasse
    gruppe notiz notizen kommentar kommentare bemerkung bemerkungen cochon jeu partie objectif
    nom classe groupe remarque remarques commentaire commentaires 游戏 目标 日期 备注"""
NOT_A_NAME = set(_TITLES.split())
_FACES = """one eins uno | two zwei dos deux | three drei tres trois | four vier cuatro quatre
    | five funf cinco cinq | six sechs seis"""
FACES = {word: str(n) for n, words in enumerate(_FACES.split("|"), 1) for word in words.split()}
_NO_ACCENTS = dict.fromkeys(range(0x300, 0x370))


def plain(word: str) -> str:
    """Without case, accents or an elided word in front."""
    letters = unicodedata.normalize("NFD", word.casefold().replace("’", "'").rpartition("'")[2])
    return letters.translate(_NO_ACCENTS)


def sense_of(word: str) -> Sense:
    return _KINDS.get(word.casefold()) or _KINDS.get(plain(word), Sense.UNKNOWN)
