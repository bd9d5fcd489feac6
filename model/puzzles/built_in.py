"""The phrases that come with the game, by category.

In Before and After, two phrases overlap in a word: APPLE PIE and PIE CHART. In Same Name, two
things end in the same word: a BIRTHDAY CARD and a LIBRARY CARD.
"""

from __future__ import annotations

from model.language import N_, _
from model.puzzles.letters import board_spelling
from model.puzzles.puzzle import Puzzle, PuzzleList

# Translators: the name of the list of puzzles that comes with the program.
NAME = N_("Built-in")

# A semicolon ends each phrase.
PHRASES = {
    # Translators: this and those that follow are categories of puzzles, which stay in English.
    N_("Around the House"): """
        kitchen table; laundry basket; a squeaky front door; bathroom mirror; alarm clock;
        rocking chair; vacuum cleaner; pillows and blankets; welcome mat; the junk drawer;
        smoke detector; ceiling fan; a basket of odd socks; shower curtain; remote control;
        family photographs; bunk beds; refrigerator magnets; dustpan and broom; a crowded bookshelf;
        spare keys; measuring cups; ironing board; a dripping faucet;
    """,
    N_("Food and Drink"): """
        peanut butter and jelly; freshly squeezed orange juice; macaroni and cheese;
        blueberry pancakes; corn on the cob; hot chocolate; vegetable fried rice;
        chicken noodle soup; mashed potatoes; a slice of watermelon; scrambled eggs on toast;
        strawberry milkshake; spaghetti and meatballs; black bean burrito; ice-cold lemonade;
        banana bread; grilled cheese sandwich; oatmeal with raisins; hummus and pita;
        steamed dumplings; pumpkin pie; mango smoothie; buttered popcorn; lentil curry;
    """,
    # Translators: a category in which two phrases overlap, as in APPLE PIE CHART.
    N_("Before and After"): """
        apple pie chart; full moon landing; birthday party animal; hot dog paddle; ice cream cheese;
        rubber band practice; fire drill sergeant; high school bus; polar bear hug;
        swimming pool table; guinea pig latin; traffic light bulb; peanut butter knife;
        alarm clock tower; bulletin board game; shooting star fruit; paper clip art;
        french horn of plenty; piggy bank account; computer mouse trap; maple leaf blower;
        stepping stone age; jump rope ladder; rain forest ranger;
    """,
    # Translators: a category in which two things end in the same word.
    N_("Same Name"): """
        birthday and library card; piggy and river bank; rubber and marching band;
        traffic and strawberry jam; palm and family tree; solar and digestive system;
        bowling and safety pin; swimming and car pool; garden and fire hose;
        elephant and tree trunk; baseball and vampire bat; sound and ocean wave;
        diving and bulletin board; piano and house keys; water and life cycle;
        steering and hamster wheel; food and bicycle chain; tennis and supreme court;
        periodic and picnic table; field and computer mouse; ice and sugar cube;
        teddy and polar bear; square and ginger root; hockey and walking stick;
    """,
    N_("Science"): """
        the water cycle; photosynthesis; static electricity; the periodic table;
        solid, liquid and gas; magnetic field; the speed of light; chemical reaction;
        test tubes and beakers; kinetic energy; the food chain; carbon dioxide;
        a controlled experiment; atoms and molecules; the force of gravity; boiling point;
        natural selection; simple machines; under the microscope; acids and bases; renewable energy;
        sound waves; testing a hypothesis; safety goggles;
    """,
    N_("Math"): """
        long division; right triangle; prime numbers; the order of operations; square root;
        common denominator; parallel lines; multiplication table; area and perimeter; decimal point;
        mean, median and mode; improper fraction; line of symmetry; the Pythagorean theorem;
        negative numbers; bar graph; solve the equation; greatest common factor; place value;
        obtuse angle; radius and diameter; show your work; compass and protractor;
        scientific notation;
    """,
    N_("Geography"): """
        the Pacific Ocean; Mount Everest; latitude and longitude; the Sahara Desert;
        the Amazon River; the Great Barrier Reef; the North Pole; the Grand Canyon;
        seven continents; the Mediterranean Sea; Niagara Falls; the Panama Canal;
        Southern Hemisphere; the Rocky Mountains; capital city; the Great Lakes; New Zealand;
        tropical rain forest; time zones; a chain of islands; the Arctic Circle; Madagascar;
        above sea level; the Nile Delta;
    """,
    # Translators: the school subject.
    N_("History"): """
        the Great Wall of China; ancient Egypt; the printing press; the Roman Empire;
        the Industrial Revolution; the Silk Road; the Middle Ages; the first moon landing;
        Declaration of Independence; the Bronze Age; cave paintings; the Renaissance;
        Viking longships; the right to vote; the civil rights movement; the Rosetta Stone;
        knights and castles; the gold rush; the Underground Railroad; the steam engine;
        Maya calendar; primary sources; the Inca Empire; the invention of the wheel;
    """,
    N_("Language Arts"): """
        nouns and verbs; question mark; topic sentence; once upon a time; main character;
        similes and metaphors; a rough draft; table of contents; point of view; alphabetical order;
        subject and predicate; a surprise ending; prefixes and suffixes; quotation marks;
        science fiction; rhyme and rhythm; book report; persuasive essay; the past tense;
        synonyms and antonyms; fables and fairy tales; silent letters; compound words;
        beginning, middle and end;
    """,
    N_("Music"): """
        grand piano; treble clef; marching band; acoustic guitar; symphony orchestra;
        a round of applause; singing in harmony; string quartet; drum solo; sharps and flats;
        major scale; the brass section; quarter note; keeping the beat; a gentle lullaby;
        verse and chorus; jazz saxophone; the conductor's baton; xylophone; perfect pitch;
        school choir; time signature; violin lessons; flute and clarinet;
    """,
    N_("Art"): """
        primary colors; watercolor painting; a self-portrait; pottery wheel; still life;
        charcoal sketch; marble statue; brush and palette; light and shadow; stained glass window;
        paper collage; modeling clay; a box of crayons; vanishing point; mosaic tiles;
        oil on canvas; comic strip; origami crane; picture frame; a colorful mural; finger painting;
        wood carving; landscape photography; scissors and glue;
    """,
    N_("Outer Space"): """
        the solar system; the Milky Way; the rings of Saturn; a total eclipse; black hole;
        meteor shower; the Big Dipper; asteroid belt; the North Star; crescent moon;
        a distant galaxy; rocket launch; the red planet; the tail of a comet; mission control;
        a powerful telescope; floating astronauts; the moons of Jupiter; weather satellite;
        light-years away; lunar craters; dwarf planet; exploding supernova; in orbit around the sun;
    """,
    N_("Animals"): """
        snow leopard; emperor penguin; humpback whale; monarch butterfly; giant panda;
        bottlenose dolphin; golden retriever; a pride of lions; bald eagle; red-eyed tree frog;
        hammerhead shark; a flock of flamingos; kangaroo; hermit crab; mountain gorilla;
        great horned owl; three-toed sloth; hummingbird; sea turtle; a litter of kittens;
        hippopotamus; arctic fox; praying mantis; flying squirrel;
    """,
    N_("Nature and Weather"): """
        thunder and lightning; a double rainbow; autumn leaves; morning dew; a field of wildflowers;
        partly cloudy; a gentle breeze; the northern lights; weeping willow; freshly fallen snow;
        a babbling brook; high tide; giant redwood trees; scattered showers; sand dunes;
        a blanket of fog; pine cones and acorns; an active volcano; cherry blossoms;
        the eye of the storm; a frozen waterfall; heat wave; mossy boulders; a glorious sunset;
    """,
    N_("The Human Body"): """
        funny bone; red blood cells; the five senses; wisdom teeth; heart and lungs;
        the nervous system; taste buds; fingerprints; shoulder blade; spinal cord;
        veins and arteries; rib cage; elbows and knees; vocal cords; a steady pulse;
        the immune system; freckles and dimples; index finger; goose bumps; the inner ear;
        eyebrows and eyelashes; biceps and triceps; a deep breath; small intestine;
    """,
    N_("Sports and Games"): """
        table tennis; a home run; hide and seek; penalty kick; relay race; figure skating;
        slam dunk; rock, paper, scissors; tug of war; a hole in one; jigsaw puzzle;
        beach volleyball; balance beam; capture the flag; musical chairs; the finish line;
        gold medal; wheelchair basketball; checkmate; a photo finish; cross-country skiing;
        hopscotch; the winning touchdown; synchronized swimming;
    """,
    N_("Sayings"): """
        better late than never; practice makes perfect; look before you leap;
        actions speak louder than words; the early bird catches the worm; a piece of cake;
        every cloud has a silver lining; two heads are better than one; once in a blue moon;
        raining cats and dogs; honesty is the best policy; easier said than done; time flies;
        don't judge a book by its cover; many hands make light work; the tip of the iceberg;
        slow and steady wins the race; back to the drawing board; a penny for your thoughts;
        hold your horses; the more the merrier; a needle in a haystack; let the cat out of the bag;
        great minds think alike;
    """,
    N_("Occupations"): """
        firefighter; airline pilot; veterinarian; pastry chef; mail carrier; marine biologist;
        school nurse; software engineer; park ranger; crossing guard; news reporter; dairy farmer;
        electrician; auto mechanic; fashion designer; librarian; construction worker;
        weather forecaster; dental hygienist; architect; bus driver; movie director; lifeguard;
        kindergarten teacher;
    """,
    N_("At School"): """
        pencil sharpener; the lost and found; a field trip; show and tell; spelling bee;
        the principal's office; a heavy backpack; morning announcements; pop quiz; report card;
        fire drill; the science fair; locker combination; substitute teacher; extra credit;
        a three-ring binder; the cafeteria line; student council; graduation day; raise your hand;
        talent show; group project; summer vacation; perfect attendance;
    """,
    N_("On the Move"): """
        hot air balloon; mountain bike; double-decker bus; a window seat; freight train;
        passport and ticket; cable car; fasten your seat belt; helicopter; a round trip;
        subway station; canoe and paddle; rush hour traffic; the scenic route; baggage claim;
        electric scooter; suspension bridge; ferryboat; cleared for takeoff; pickup truck;
        roller skates; are we there yet?; submarine; a fork in the road;
    """,
    N_("What Are You Doing?"): """
        building a sandcastle; walking the dog; flying a kite; baking cookies; tying my shoelaces;
        reading a good book; jumping in puddles; planting a garden; brushing my teeth;
        making new friends; learning to juggle; setting the table; writing a letter;
        blowing bubbles; raking the leaves; taking a nap; telling a joke; wrapping a present;
        watching the clouds; skipping stones; pitching a tent; feeding the goldfish; counting sheep;
        solving this puzzle;
    """,
    N_("Computers"): """
        keyboard and mouse; copy and paste; a strong password; search engine; ones and zeros;
        save your work; touch screen; debugging a program; an infinite loop; drag and drop;
        wireless network; laser printer; source code; a blinking cursor; virtual reality;
        low battery; software update; files and folders; the space bar; video call; a backup copy;
        spreadsheet; step-by-step algorithm; turn it off and on again;
    """,
}


def category_name(category: str) -> str:
    """As it is shown. A teacher's own categories are never translated."""
    return _(category) if category in PHRASES else category


def built_in_list() -> PuzzleList:
    puzzles = (
        Puzzle(board_spelling(phrase), category)
        for category, phrases in PHRASES.items()
        for phrase in phrases.split(";")[:-1]
    )
    return PuzzleList(NAME, tuple(puzzles))
