"""The words that people use for Pig, in English, Spanish, German, French and Chinese.

A text may mix them. They are listed in lower case and without accents, a language to a line.

>>> kind_of("Würfelt"), kind_of("存分"), kind_of("Ann")
(<Kind.ROLL: 'roll'>, <Kind.HOLD: 'hold'>, <Kind.NAME: 'name'>)
"""

import unicodedata
from enum import StrEnum, auto


class Kind(StrEnum):
    NUMBER = auto()  # dice or a total: only its place in the game can tell
    NAME = auto()  # or any other word that we do not know
    BLOT = auto()
    LEAVE = auto()
    ROLL = auto()
    HOLD = auto()
    BUST = auto()
    WIN = auto()
    TOTAL = auto()  # of the turn, or the score that it makes
    POINTS = auto()  # like a total, but it may follow its number
    SCORE = auto()  # a total that says that the points are safe
    ROUND = auto()
    THEN = auto()
    FILLER = auto()


def _set_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


_WORDS = {
    Kind.ROLL: """
        r roll rolls rolled rolling throw throws threw gets got dice 🎲
        tira tiro tirar tiras tirada tiradas lanza lanzo lanzar saca saco saque sale dado dados
        wurf wurfe wurfel wurfelt wurfeln wurfle wurfele wurfelte gewurfelt wuerfelt wirft
        lance lances lancer lancers jette jet jets obtient obtenu fait tire des
        掷骰子 掷骰 掷出 掷到 掷 投掷 投出 扔出 扔 摇出 摇到 骰子 点数
    """,
    Kind.HOLD: """
        h hold holds held holding bank banks banked stop stops stopped stick sticks stand stands
        stay stays keep keeps kept save saves saved pass passes passed
        planta planto plantarse plantarme plantar plantado guarda guardo guardar guardado guardados
        para paro parar pasa paso queda quedo quedarse mantener mantiene retener retiene
        halt halte halten hielt gehalten behalt behalten stopp stoppt stoppen passt passen
        sichern sichert sichere gesichert aufhoren aufgehort hort speichern speichert
        garde garder gardes arrete arreter stoppe banque encaisse encaisser passe conserve conserver
        存分 存下 存入 存起来 已存 保存 存 保留 保持 停止 停手 停下 停 收手 收分 收下
    """,
    Kind.BUST: """
        bust busts busted lose loses lost oops
        pierde pierdo perdio perdido perdida fallo falla
        pech verloren verliert futsch geplatzt pleite
        perd perds perdu rate
        爆掉 爆点 爆 归零 清零 失去
    """,
    Kind.WIN: """
        win wins won winner
        gana gano ganador ganadora
        gewinnt gewonnen sieger siegerin
        gagne gagnant gagnante
        获胜 胜利 赢
    """,
    Kind.TOTAL: """
        = total totals sum subtotal scores scored final
        suma totales resultado
        summe gesamt zugsumme rundensumme zwischensumme insgesamt endstand ergebnis
        somme resultat
        本轮得分 本回合得分 回合得分 本轮总分 本回合总分 回合总分 总计 合计 小计 累计 一共 总共 共
        获得 得到 得
    """,
    Kind.POINTS: """
        point points pts
        punto puntos
        punkt punkte punkten zugpunkte rundenpunkte
        分
    """,
    Kind.SCORE: """
        score
        puntuacion puntaje marcador
        punktestand spielstand punktzahl
        总分 新得分 得分 分数 比分
    """,
    Kind.ROUND: """
        turn turns round rounds rnd
        turno ronda
        zug runde
        tour manche
        第 轮次
    """,
    Kind.THEN: """
        then and vs
        luego despues y
        dann danach und
        puis ensuite et
        然后 接着 再 和
    """,
    Kind.FILLER: """
        a an or at with for of the is it s has now new this again plus example over
        o e yo un una el la de del se me con en su nueva nuevo ejemplo
        oder ich ein eine einen mit hat ist auf bei neuer neue dran beispiel
        ou je j une le du au avec m c est nouveau exemple
        本回合 回合 本轮 轮到 轮 选择 了 的 点 示例
    """,
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split()}

# Chinese has no spaces, so its words are looked for anywhere, the longest first.
UNSPACED = sorted((word for word in _KINDS if not word.isascii()), key=len, reverse=True)
# These take a number into the name: "Player 2".
PLAYER_WORDS = frozenset({"player", "jugador", "jugadora", "spieler", "joueur", "玩家"})
# Above the first turn, these make a line a title, as in "Game 2". The calendar's may be names.
TITLE_WORDS = _set_of("""
    pig game target goal to first players date name table class grade period group room week seed
    cerdo juego partida meta objetivo hasta fecha nombre mesa clase grupo
    schwein spiel ziel bis datum tisch klasse gruppe
    cochon jeu partie objectif nom classe groupe
    游戏 目标 日期 姓名
""")
CALENDAR = _set_of("""
    monday tuesday wednesday thursday friday saturday sunday january february march april may june
    july august september october november december jan feb mar apr jun jul aug sep oct nov dec
    lunes martes miércoles jueves viernes sábado domingo enero febrero marzo abril mayo junio julio
    agosto septiembre octubre noviembre diciembre
    montag dienstag mittwoch donnerstag freitag samstag sonntag januar februar märz mai juni juli
    oktober dezember
    lundi mardi mercredi jeudi vendredi samedi dimanche janvier février mars avril juin juillet août
    septembre octobre novembre décembre
    月 日
""")
# A table's column under one of these is not read.
NOTE_WORDS = _set_of("""
    note notes comment comments
    nota notas comentario comentarios
    notiz notizen kommentar kommentare bemerkung bemerkungen
    remarque remarques commentaire commentaires
    备注
""")
# The printed sheet's worked line may be no part of the game below it.
EXAMPLE = _set_of("example ejemplo beispiel exemple 示例")
# These may be counted: "Roll 2: 6".
A_ROLL = _set_of("roll throw tirada tiro wurf lancer jet")
# What a program calls whoever is at the keyboard.
YOU = frozenset({"you", "tú", "vous", "tu", "你"})
# Answers to a program's "Roll again?"
YES = frozenset({"y", "yes", "s", "si", "sí", "j", "ja", "o", "oui", "是"})
NO = frozenset({"n", "no", "nein", "non", "否"})


def kind_of(word: str) -> Kind:
    letters = unicodedata.normalize("NFD", word.casefold())
    return _KINDS.get("".join(c for c in letters if not unicodedata.combining(c)), Kind.NAME)
