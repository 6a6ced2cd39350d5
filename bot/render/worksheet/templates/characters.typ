// Making a PDF/A of this page fails with the name of each character that no font has.
#set document(date: datetime(year: 2000, month: 1, day: 1))
#set text(font: "Inter")
#sys.inputs.characters
