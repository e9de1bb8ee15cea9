format: 1
game: seacat
name: simple-skills
about: One profession in place of the skill list. The bonus applies to whatever that trade would be good at.
rules:
  simple_skills: true
  creation: {skills: 1}
  advancement: {skills_per_level: 0}
  rulings:
    skill_picks: {origin: ruling, text: A new level raises the bonus of a profession and adds no other.}
    professions: {origin: ruling, text: "The text suggests soldier, wizard and cowherd. The rest are sheetgen’s."}
