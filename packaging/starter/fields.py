"""The starter's categories, and the evidence for each. These rules are model-written.

A root is a WordNet noun, with its sense number if that is not 1. Whatever is a kind of a root,
or has such a synset as its topic domain, belongs to the root's field; the nearest root wins.
"""

GENERAL = "General"

ROOTS = {
    "Music": """music, music 3, musical instrument, musician, musician 2, musical organization,
        musical notation, singing, musical performance, music genre, musical composition,
        musical interval, tempo, singing voice, pitch, concert, sound recording, musical time""",
    "Sports": """sport, athlete, athletic game, outdoor game, sports equipment, ball, team,
        athletic contest, athletic facility, playing field 2, coach, tournament, stroke, race 2,
        exercise, court 4, stadium, score 10, golf course""",
    "Games": "game, card game, board game, game equipment, plaything, gambling, gambler, puzzle 2",
    "Food and drink": """cooking, cook, restaurant, kitchen utensil, tableware, kitchen appliance,
        eating, beverage, foodstuff 2""",
    "Animals": "animal, zoology 2",
    "Plants and farming": "plant 2, botany 2, farming, farmer, farm, farm machine, gardening",
    "Medicine": """medicine, medicine 3, ill health, drug, health professional, symptom, disorder,
        medical care, medical procedure, medical instrument, injury, mental illness, sick person,
        medical building, anatomy, physiological state""",
    "Biology": """biology, organic process, microorganism, cell 2, gene, biologist, biochemistry,
        protein, hormone, nucleic acid""",
    "Chemistry": """chemistry, chemical element, compound 2, chemical process, chemist, chemical,
        chemical phenomenon, alloy""",
    "Physics and space": """physics, physicist, physical phenomenon, elementary particle,
        celestial body, constellation 2, astronomer, spacecraft, electromagnetic unit, astronomy""",
    "Earth and weather": """earth science, geological formation, atmospheric phenomenon, mineral,
        rock 2, geological phenomenon, geological time, soil 2, body of water""",
    "Mathematics": """mathematics, mathematician, number 2, mathematical relation, figure 6,
        mathematical process, statistics, mathematical statement""",
    "Computing": """computer science, computer, software, computer network, computer memory unit,
        electronic equipment, electronic device, memory device, telecommunication, electronics""",
    "Tools and machines": """machine, tool, mechanism 5, engineering 2, engineer, electrical device,
        measuring instrument, fastener 2, apparatus, craftsman 3""",
    "Transport": """vehicle, public transport, road, seafaring, air travel, driving 2, sailor,
        aviator, driver, airfield, sail, navigation, railway, transportation 2""",
    "War and military": """military, weapon, weaponry, military action, serviceman, military unit,
        warship, military vehicle, terrorism, armor, fortification, warplane""",
    "Law and crime": """law, law 2, crime, criminal, lawyer, legal document, court, due process,
        lawman, judge, correctional institution, police""",
    "Politics": """politics 2, government, government 3, politician, head of state, legislature,
        political orientation, political system, party, election, legislator, agency, diplomat""",
    "Business and money": """commerce, commercial enterprise 2, economics, enterprise 2, tax,
        businessperson, monetary unit, medium of exchange, financial institution, payment, assets,
        mercantile establishment, corporation, cost, liabilities, stock exchange""",
    "Religion and myth": """religion, religion 2, theology, mythology, spiritual being, antiquity,
        spiritual leader, religious person, sacred text, place of worship, religious ceremony,
        imaginary being, religious holiday, folklore, Roman Catholic 2""",
    "Mind and philosophy": """psychology, philosophy 2, philosopher, psychologist, logic,
        philosophical doctrine, psychoanalysis, emotion, basic cognitive process""",
    "Language": """linguistics, language, grammar, language unit, grammatical category,
        letter 2, linguist, phonetics, orthography, punctuation 2""",
    "Literature": """literature, literary composition, writer, poetry, book, rhetorical device,
        prosody 3, fictional character, publication""",
    "Art and architecture": """art, art 2, artist, artistic movement, architecture 2, architect,
        architectural style, photography, photograph, architecture 3, handicraft 2""",
    "Film and stage": """movie, actor, performing arts, dramaturgy, drama, theater, dancing, dancer,
        show 3, film maker, television, dramatic composition, broadcast 2""",
    "Home and clothing": """clothing, footwear, furniture, fabric, home appliance, jewelry, housing,
        bedclothes, toiletry, room, hairdo""",
    "Education": "education, educational institution, educator, student, academic degree",
    "Places": "administrative district, geographical area, island, continent, inhabitant",
    "History": "history, historic period, dynasty, sovereign, historian, archeology, empire 2",
}

# WordNet's lexicographer files, for synsets that no root reaches.
LEXICOGRAPHER_FILES = {
    5: "Animals",
    8: "Medicine",
    12: "Mind and philosophy",
    13: "Food and drink",
    20: "Plants and farming",
    21: "Business and money",
    37: "Mind and philosophy",
    43: "Earth and weather",
}

# The fields open to an article with each of Wikipedia's topics; other topics allow every field.
TOPIC_FIELDS = {
    "Arts": ["Music", "Literature", "Art and architecture", "Film and stage"],
    "Biology and health sciences": [
        "Animals", "Plants and farming", "Medicine", "Biology", "Food and drink",
    ],
    "Everyday life": ["Sports", "Games", "Food and drink", "Home and clothing"],
    "Geography": ["Places", "Earth and weather"],
    "History": ["History", "War and military"],
    "Mathematics": ["Mathematics"],
    "Philosophy and religion": ["Religion and myth", "Mind and philosophy"],
    "Physical sciences": ["Chemistry", "Physics and space", "Earth and weather"],
}  # fmt: skip
