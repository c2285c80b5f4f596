"""Twenty days in Valdorne, to a victory. A step is a list of posts: author, French text, and its orders."""

from nlgm.games.base import Setup
from nlgm.games.dice import Dice
from nlgm.games.monarque.game import GAME
from tests.games.monarque.support import move, order

A, G, Y, R = "Margot", "Bastien", "Capucine", "Odilon"
MJ = "Héraut"


def opening():
    return GAME.opening(Setup(dict(zip((A, G, Y, R), GAME.seats(), strict=False)), mj=MJ))


def dice(number):
    return Dice(f"demo|{number}")


def recruit(troops):
    return order("recruit", troops=troops)


TAX, HARVEST = order("tax"), order("harvest")
RANSOM = order("ransom", knight="Hardouin", resources=300)
E, L, H = ({"knight": name} for name in ("Enguerrand", "Lancelin", "Hardouin"))

STEPS = [
    # 1
    [
        (
            A,
            "Enguerrand et 200 hommes vont du 1 au 6, puis du 6 au 12.\n"
            "Je recrute 100 troupes et je lève un impôt exceptionnel.",
            [move(1, 6, 200, **E), move(6, 12, 200, **E), recruit(100), TAX],
        ),
        (
            G,
            "Bonsoir MJ !\n- 100 troupes de 37 vers 33\n- 50 troupes de 37 vers 32\n- Recruter 150 troupes",
            [move(37, 33, 100), move(37, 32, 50), recruit(150)],
        ),
        (
            Y,
            "Je déplace Lancelin et 150 troupes de Montclair vers Vertbocage, puis de Vertbocage vers Fontfroide. "
            "Je recrute cent soldats.",
            [move(4, 8, 150, **L), move(8, 13, 150, **L), recruit(100)],
        ),
        (
            R,
            "Tremblez, gens de l'Aurore !\nHardouin et 150 hommes : 34 -> 30 -> 25\nrecrut. 100\nimpôt exceptionnel",
            [move(34, 30, 150, **H), move(30, 25, 150, **H), recruit(100), TAX],
        ),
    ],
    # 2
    [
        (
            R,
            "Hardouin et 150 hommes vont du 25 au 19. J'envoie 50 troupes du 34 au 35.",
            [move(25, 19, 150, **H), move(34, 35, 50)],
        ),
        (
            A,
            "J'envoie des éclaireurs sur le 19 et 50 hommes d'Aubeterre à Brumeval. Je recrute 200 troupes.",
            [order("scout", target="19"), move(1, 5, 50), recruit(200)],
        ),
        (
            G,
            "50 troupes de 32 vers 26\n100 troupes de 33 vers 27\nJ'achète le sort Nuée de spectres.",
            [move(32, 26, 50), move(33, 27, 100), order("buy_spell", spell="Nuée de spectres")],
        ),
        (
            Y,
            "jenvoi 100 gars du 4 au 3 et jrecrute 200 soldats. Si je meurs, tout revient à Margot.",
            [move(4, 3, 100), recruit(200), order("will", player=A)],
        ),
    ],
    # 3
    [
        (
            A,
            "Enguerrand attaque Couronnelle avec ses 200 hommes.\nJe prends l'action spéciale « Caravane du Levant ».",
            [move(12, 19, 200, **E), order("special", name="Caravane du Levant")],
        ),
        (
            Y,
            "Lancelin et 150 troupes attaquent le 19 depuis le 13. Je déplace 100 troupes du 3 vers le 7.",
            [move(13, 19, 150, **L), move(3, 7, 100)],
        ),
        (
            G,
            "Je conclus une alliance secrète avec Capucine. Je consolide ma citadelle.",
            [order("secret_alliance", player=Y), order("fortify", at="37")],
        ),
        (R, "Espion de cour sur Margot. Je recrute 100 troupes.", [order("spy_court", player=A), recruit(100)]),
    ],
    # 3, battle
    [
        (R, "J'utilise le Tambour de guerre sur le 19.", [order("use_item", item="Tambour de guerre", target="19")]),
        (G, "Je lance Nuée de spectres sur Couronnelle.", [order("cast", spell="Nuée de spectres", target="19")]),
        (
            A,
            "J'utilise la capacité Charge héroïque sur le 19.",
            [order("use_ability", ability="Charge héroïque", target="19")],
        ),
        (MJ, "Le cours passe à 0,6.", [order("set_rate", rate=0.6)]),
    ],
    # 4
    [
        (
            A,
            "Je pars en quête.\n50 troupes du 5 vers le 11\n250 troupes du 1 vers le 6\nJe recrute 200 troupes\n"
            "Je demande une rançon de 300 ressources pour Hardouin.",
            [order("quest"), move(5, 11, 50), move(1, 6, 250), recruit(200), RANSOM],
        ),
        (
            Y,
            "Déplacer : 100 troupes de 4 vers 9\nBâtir : un pont entre 13 et 19",
            [move(4, 9, 100), order("build", building="pont", between=("13", "19"))],
        ),
        (
            G,
            "J'achète une Balance du changeur et je l'équipe.",
            [order("buy_item", item="Balance du changeur"), order("equip", item="Balance du changeur")],
        ),
        (
            R,
            "Je recrute 350 troupes. Mes 50 hommes de Fangeval vont à Maupertuis.\n"
            "Comme rançon pour Hardouin, je propose 300 ressources.",
            [recruit(350), move(35, 31, 50), RANSOM],
        ),
    ],
    # 5
    [
        (
            R,
            "Hardouin et 450 troupes vont du 34 au 30, puis du 30 au 25. J'achète un bélier.",
            [move(34, 30, 450, **H), move(30, 25, 450, **H), order("buy_siege", item="Bélier")],
        ),
        (
            G,
            "J'engage la compagnie Écorcheurs pour 350 PO.\nLa compagnie Écorcheurs attaque le 13.",
            [
                order("hire", company="Écorcheurs", gold=350),
                order("command", company="Écorcheurs", to="13", attack=True),
            ],
        ),
        (
            A,
            "250 troupes du 6 au 12, et j'adoube un chevalier sur le 12. Espions de terrain sur le 25.",
            [move(6, 12, 250), order("dub", at="12"), order("spy_field", target="25")],
        ),
        (
            Y,
            "Je déplace 100 troupes du 9 vers le 15. Impôt exceptionnel et moissons tardives.",
            [move(9, 15, 100), TAX, HARVEST],
        ),
    ],
    # 5, battle
    [(Y, "J'engage la compagnie Écorcheurs pour 375 PO.", [order("hire", company="Écorcheurs", gold=375)])],
    # 6
    [
        (R, "Hardouin attaque le 19 avec 450 troupes. Pas de quartier !", [move(25, 19, 450, **H)]),
        (
            Y,
            "100 troupes du 7 vers le 13, 100 troupes du 15 vers le 22. J'achète le sort Foudre.",
            [move(7, 13, 100), move(15, 22, 100), order("buy_spell", spell="Foudre")],
        ),
        (
            A,
            "Je déplace 50 troupes du 11 vers le 17. Je vends 500 ressources.",
            [move(11, 17, 50), order("sell_resources", resources=500)],
        ),
        (G, "Je ne bouge pas aujourd'hui.", []),
    ],
    # 6, battles
    [
        (
            A,
            "J'envoie en renfort 250 troupes du 12 vers le 19.",
            [order("reinforce", origin="12", to="19", troops=250)],
        ),
        (R, "J'utilise le Bélier sur le 19.", [order("use_item", item="Bélier", target="19")]),
        (Y, "Je lance Foudre sur le 19.", [order("cast", spell="Foudre", target="19")]),
    ],
    # 7
    [
        (
            A,
            "Je déplace 50 troupes du 17 vers le 16. Je recrute 300 troupes et je lève un impôt exceptionnel.",
            [move(17, 16, 50), recruit(300), TAX],
        ),
        (
            G,
            "J'engage un voleur pour dérober le Tambour de guerre à Odilon. Je déplace 100 troupes du 27 vers le 20.",
            [order("steal", player=R, item="Tambour de guerre"), move(27, 20, 100)],
        ),
        (
            R,
            "Je sonne le ban : 300 sur le 34, le reste sur le 25.",
            [order("call_banners", troops={"34": 300, "25": 100})],
        ),
        (
            Y,
            "Je déplace 100 troupes du 22 vers le 21. Je consolide Montclair.",
            [move(22, 21, 100), order("fortify", at="4")],
        ),
    ],
    # 8
    [
        (
            A,
            "Oyez ! J'organise un tournoi. Je participe au tournoi, bien sûr.",
            [order("tournament"), order("join_tournament")],
        ),
        (
            Y,
            "Je déplace 100 troupes de Mirebois vers Gardefeu. Je recrute 200 troupes.",
            [move(21, 14, 100), recruit(200)],
        ),
        (G, "Je conclus une alliance publique avec Odilon. Sans rancune ?", [order("public_alliance", player=R)]),
        (
            R,
            "Je déplace 100 troupes du 25 vers le 24.\n500 PO à l'Araignée pour éliminer Bastien.",
            [move(25, 24, 100), order("assassinate", player=G, gold=500)],
        ),
    ],
    # 9
    [
        (Y, "Je participe au tournoi et je pars en quête.", [order("join_tournament"), order("quest")]),
        (
            G,
            "Je m'inscris au tournoi. Je bâtis un fortin sur le 32.",
            [order("join_tournament"), order("build", building="fortin", at="32")],
        ),
        (A, "Je recrute 100 troupes. Non, plutôt 200.", [recruit(200)]),
    ],
    # 10
    [
        (
            Y,
            "Je bâtis une caserne à Fontfroide et je donne 200 PO à Margot.",
            [order("build", building="caserne", at="13"), order("give", player=A, gold=200)],
        ),
        (
            R,
            "Je ne paie pas l'entretien demain. Je consolide ma citadelle.",
            [order("skip_upkeep"), order("fortify", at="34")],
        ),
        (
            MJ,
            "Le héros Galéran le Pèlerin rejoint Capucine sur le 13.\nOdilon perd 50 troupes sur le 34.",
            [
                order("hero", hero="Galéran le Pèlerin", player=Y, at="13"),
                order("adjust", player=R, troops=-50, at="34"),
            ],
        ),
    ],
    # 11
    [
        (A, "600 troupes du 1 au 6, puis du 6 au 12.", [move(1, 6, 600), move(6, 12, 600)]),
        (R, "J'attaque le 26 avec les 50 hommes du 31.", [move(31, 26, 50)]),
    ],
    # 11, battle
    [
        (
            R,
            "Je conclus un accord pour la bataille du 26 : Bastien verse 200 PO.",
            [order("settle", at="26", payer=G, gold=200)],
        ),
        (
            G,
            "Je conclus un accord pour la bataille du 26 : Bastien verse 200 PO.",
            [order("settle", at="26", payer=G, gold=200)],
        ),
    ],
    # 12
    [
        (
            A,
            "Je déplace 600 troupes du 12 vers le 19. J'achète une Lame de maître.",
            [move(12, 19, 600), order("buy_item", item="Lame de maître")],
        ),
        (
            Y,
            "Galéran le Pèlerin et 100 troupes vont du 13 au 19. Je prends l'action spéciale.",
            [move(13, 19, 100, knight="Galéran le Pèlerin"), order("special")],
        ),
        (G, "Je recrute 300 troupes.", [recruit(300)]),
    ],
    # 13
    [
        (
            A,
            "J'équipe la Lame de maître sur Enguerrand. "
            "Enguerrand et 750 troupes attaquent Louvecombe depuis Couronnelle.",
            [order("equip", item="Lame de maître", **E), move(19, 25, 750, **E)],
        ),
        (
            R,
            "Si je meurs, je lègue tout mon or à Bastien. Je recrute 100 troupes.",
            [order("will", player=G, whole=["gold"]), recruit(100)],
        ),
    ],
    # 13, battle
    [],
    # 14
    [
        (A, "Enguerrand et 700 troupes : 25 -> 30", [move(25, 30, 700, **E)]),
        (R, "Hardouin et 300 troupes attaquent le 30 depuis le 34.", [move(34, 30, 300, **H)]),
    ],
    # 14, battle
    [(MJ, "La Peur frappe 60 troupes d'Odilon sur le 30.", [order("fear", player=R, at="30", troops=60)])],
    # 15
    [
        (A, "Armes de siège : un trébuchet.", [order("buy_siege", item="Trébuchet")]),
        (Y, "Je bâtis une citadelle sur le 8.", [order("build", building="citadelle", at="8")]),
        (R, "Bastien, oublions le tambour. Viendras-tu à mon secours ?", []),
    ],
    # 16
    [
        (
            A,
            "Enguerrand et 570 troupes attaquent Castelnoir. J'utilise le Trébuchet sur le 34.",
            [move(30, 34, 570, **E), order("use_item", item="Trébuchet", target="34")],
        )
    ],
    # 16, battle
    [
        (
            Y,
            "J'utilise la capacité Appel de l'orage sur le 34.",
            [order("use_ability", ability="Appel de l'orage", target="34")],
        )
    ],
    # 17
    [
        (A, "Je déplace 100 troupes du 34 vers le 29.", [move(34, 29, 100)]),
        (G, "Je recrute 1 000 troupes.", [recruit(1000)]),
    ],
    # 18
    [(A, "Mon armée de Noirétang marche sur Sablonne.", [move(29, 23, 100)])],
    # 19
    [
        (Y, "Je déplace 100 troupes du 19 vers le 18.", [move(19, 18, 100)]),
        (G, "J'envoie 50 troupes du 26 vers le 31.", [move(26, 31, 50)]),
    ],
    # 20
    [(A, "Et pour finir, 50 hommes de Port-Goéland à Grisemare. Vive l'Aurore !", [move(16, 10, 50)])],
]
