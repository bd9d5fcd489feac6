"""Common English words that sound alike, and so cannot be asked by ear without a sentence."""

from __future__ import annotations

import re

from model.marking.choices import answers_to
from model.marking.forms import LOOK_ALIKES, shortest_form

# Some sound alike only in some accents, as "sauce" and "source" do.
SOUND_ALIKE = """
accept/except affect/effect air/heir aisle/isle/i'll allowed/aloud altar/alter ascent/assent
ate/eight ball/bawl band/banned bare/bear base/bass be/bee beach/beech bean/been beat/beet
berry/bury berth/birth blew/blue boar/bore board/bored bough/bow boy/buoy brake/break bread/bred
bridal/bridle buy/by/bye caught/court ceiling/sealing cell/sell cellar/seller cent/scent/sent
cereal/serial cheap/cheep check/cheque chews/choose chord/cord cite/sight/site coarse/course
complement/compliment council/counsel creak/creek currant/current cymbal/symbol days/daze
dear/deer descent/dissent desert/dessert dew/due die/dye doe/dough draft/draught ewe/yew/you
eye/i fair/fare farther/father feat/feet find/fined fir/fur flaw/floor flea/flee flew/flu
flour/flower for/fore/four forth/fourth foul/fowl gate/gait grate/great groan/grown guessed/guest
hair/hare hall/haul heal/heel/he'll hear/here heard/herd hi/high higher/hire him/hymn hoarse/horse
hole/whole hour/our idle/idol in/inn it's/its key/quay knead/need knew/new knight/night knot/not
know/no knows/nose lead/led leak/leek lessen/lesson licence/license loan/lone made/maid mail/male
main/mane maize/maze mare/mayor meat/meet medal/meddle might/mite miner/minor missed/mist
morning/mourning muscle/mussel none/nun oar/or/ore one/won paced/paste packed/pact pail/pale
pain/pane pair/pear passed/past patience/patients pause/paws paw/poor/pore/pour peace/piece
peak/peek pedal/peddle peer/pier plain/plane practice/practise praise/prays pray/prey
principal/principle profit/prophet rain/reign/rein raise/rays rap/wrap raw/roar read/red/reed
real/reel right/write ring/wring road/rode/rowed role/roll root/route rose/rows sail/sale
sauce/source saw/soar/sore scene/seen sea/see seam/seem seas/sees/seize sew/so/sow shore/sure
side/sighed sleigh/slay sole/soul some/sum son/sun stair/stare stake/steak stationary/stationery
steal/steel storey/story suite/sweet tail/tale tea/tee team/teem their/there/they're theirs/there's
threw/through throne/thrown thyme/time tide/tied to/too/two toad/towed toe/tow vain/vane/vein
waist/waste wait/weight war/wore ware/wear/where warn/worn way/weigh weak/week weather/whether
we'd/weed we'll/wheel which/witch whine/wine who's/whose wood/would yoke/yolk you're/your
"""
WORDS = frozenset(re.findall(r"[\w']+", SOUND_ALIKE))


def sounds_like_another(spelling: str, language: str = "") -> bool:
    """A list that names no language counts as English."""
    said = shortest_form(answers_to(spelling)[0]).translate(LOOK_ALIKES).lower()
    return language in ("", "en") and said.strip(".!?") in WORDS
