"""English forms that spelling rules do not give.

Slashes part the forms that a slot may have. The first is the one to write, or a dash where the sense decides.
"""


def rows(text: str) -> dict[str, list[str]]:
    return {lemma: slots for lemma, *slots in map(str.split, text.split(","))}


# The past, and the past participle where it differs.
VERBS = rows("""
    abide abided/abode, alight alighted/alit, arise arose arisen, awake awoke awoken, be -/was/were been,
    bear bore -/borne/born, beat beat beaten, become became become, befall befell befallen, beget begot begotten,
    begin began begun, behold beheld, bend bent, bereave bereaved/bereft, beseech beseeched/besought, beset beset,
    bet bet/betted, bid bid/bade bid/bidden, bind bound, bite bit bitten, bleed bled, blow blew blown,
    break broke broken, breed bred, bring brought, broadcast broadcast/broadcasted, build built, burn burned/burnt,
    burst burst, buy bought, cast cast, catch caught, choose chose chosen,
    cleave -/cleaved/cleft/clove -/cleaved/cleft/cloven, cling clung, come came come, cost cost/costed, creep crept,
    cut cut, deal dealt, dig dug, dive dived/dove dived, do did done, draw drew drawn, dream dreamed/dreamt,
    drink drank drunk, drive drove driven, dwell dwelt/dwelled, eat ate eaten, fall fell fallen, feed fed, feel felt,
    fight fought, find found, fit fitted/fit, flee fled, fling flung, fly flew flown, forbear forbore forborne,
    forbid forbade/forbad forbidden, forecast forecast/forecasted, forget forgot forgotten, forsake forsook forsaken,
    freeze froze frozen, get got got/gotten, give gave given, go went gone, grind ground, grow grew grown,
    hang -/hung/hanged, have had, hear heard, hew hewed hewn/hewed, hide hid hidden, hit hit, hold held, hurt hurt,
    input input/inputted, keep kept, kneel knelt/kneeled, knit knitted/knit, know knew known, lay laid, lead led,
    lean leaned/leant, leap leaped/leapt, learn learned/learnt, leave left, lend lent, let let,
    lie -/lay/lied -/lain/lied, light lit/lighted, lose lost, make made, mean meant, meet met, mow mowed mowed/mown,
    output output/outputted, overhang overhung, overlie overlay overlain, partake partook partaken, pay paid,
    plead pleaded/pled, prove proved proved/proven, put put, quit quit/quitted, read read, rend rent, rid rid,
    ride rode ridden, ring rang/ringed rung/ringed, rise rose risen, run ran run, saw sawed sawed/sawn, say said,
    see saw seen, seek sought, sell sold, send sent, set set, sew sewed sewn/sewed, shake shook shaken,
    shear sheared sheared/shorn, shed shed, shine shone/shined, shoe shod, shoot shot, show showed shown/showed,
    shrink shrank/shrunk shrunk, shut shut, sing sang sung, sink sank/sunk sunk, sit sat, slay slew slain, sleep slept,
    slide slid, sling slung, slink slunk, slit slit, smell smelled/smelt, smite smote smitten, sneak sneaked/snuck,
    sow sowed sown/sowed, speak spoke spoken, speed sped/speeded, spell spelled/spelt, spend spent,
    spill spilled/spilt, spin spun, spit spat/spit, split split, spoil spoiled/spoilt, spread spread,
    spring sprang/sprung sprung, stand stood, steal stole stolen, stick stuck, sting stung, stink stank/stunk stunk,
    strew strewed strewn/strewed, stride strode stridden, strike struck struck/stricken, string strung,
    strive strove/strived striven/strived, swear swore sworn, sweep swept, swell swelled swollen/swelled,
    swim swam swum, swing swung, take took taken, teach taught, tear tore/teared torn/teared, tell told,
    think thought, throw threw thrown, thrust thrust, tread trod trodden/trod, underlie underlay underlain,
    wake woke/waked woken/waked, wear wore worn, weave wove/weaved woven/weaved, wed wed/wedded, weep wept,
    wet wet/wetted, win won, wind wound/winded, wring wrung, write wrote written, bust busted/bust,
    shit shit/shat, bestride bestrode bestridden, disprove disproved disproved/disproven
""")

# What may stand before an irregular verb and leave its forms as they are.
PREFIXES = """
    re un mis over under out up with fore for pre inter off in sub be co de by back baby book breast brow cross down
    finger gain ghost ham hand house life lip mind misunder photo pod proof side sight sky spell spoon spot tele
    type water way web wire counter
""".split()  # noqa: SIM905
# Verbs that only look like a prefix and an irregular verb.
REGULAR = {"behave", "belay", "belie", "beseem", "delay", "delight", "relay", "reprove", "spotlight", "deride", "refit"}
REGULAR |= {"outfit", "befit", "unfit", "handshake", "demean", "interleave", "lipstick", "retread"}

# Spellings that the word lists leave open: the third person, the -ing form and the past.
SPELLINGS = rows("""
    be is being -, have has having -, singe singes singeing singed, dye dyes dyeing dyed, age ages aging/ageing aged,
    focus focuses/focusses focusing/focussing focused/focussed, bias biases biasing biased,
    refocus refocuses refocusing/refocussing refocused/refocussed, bus buses/busses busing/bussing bused/bussed,
    benefit benefits benefiting/benefitting benefited/benefitted,
    target targets targeting/targetting targeted/targetted,
    parallel parallels paralleling paralleled, combat combats combating/combatting combated/combatted,
    program programs programming programmed, queue queues queuing/queueing queued, gas gases/gasses gassing gassed,
    route routes routing/routeing routed, sync syncs syncing synced, deregister deregisters deregistering deregistered,
    diagram diagrams diagramming/diagraming diagrammed/diagramed, canvas canvases canvasing canvased
""")

PLURALS = rows("""
    man men, woman women, child children, grandchild grandchildren, stepchild stepchildren, godchild godchildren,
    schoolchild schoolchildren, foot feet, tooth teeth, goose geese, mouse mice, louse lice, ox oxen, die dice/dies,
    person persons/people, penny -/pence/pennies, sheep sheep, deer deer, fish fish/fishes, salmon salmon,
    trout trout, cod cod, moose moose, bison bison, swine swine, reindeer reindeer, offspring offspring,
    aircraft aircraft, spacecraft spacecraft, hovercraft hovercraft, series series, species species, means means,
    people people/peoples, police police, cattle cattle, personnel personnel, staff -/staff/staffs, corps corps,
    headquarters headquarters, chassis chassis, data data, media media, datum data, medium -/media/mediums,
    criterion criteria, phenomenon phenomena, bacterium bacteria, curriculum curricula/curriculums,
    memorandum memoranda/memorandums, addendum addenda, erratum errata, stratum strata, millennium millennia,
    consortium consortia/consortiums, symposium symposia/symposiums, spectrum spectra/spectrums, ovum ova,
    appendix appendices/appendixes, index -/indexes/indices, matrix matrices, vertex vertices, axis axes, basis bases,
    stimulus stimuli, nucleus nuclei, radius radii, fungus fungi, cactus cacti/cactuses, alumnus alumni, locus loci,
    genus genera, corpus corpora, larva larvae, alga algae, vertebra vertebrae, antenna -/antennas/antennae,
    leaf leaves, life lives, knife knives, wife wives, half halves, self selves, shelf shelves, thief thieves,
    wolf wolves, calf calves, loaf loaves, elf elves, scarf scarves, hoof hooves, sheaf sheaves, wharf wharves,
    dwarf dwarfs/dwarves, belief beliefs, relief reliefs, proof proofs, grief griefs, safe safes, roof roofs,
    cafe cafes, bus buses/busses, gas gases, quiz quizzes, zero zeros/zeroes, hero heroes, cargo cargoes/cargos,
    passerby passersby, bureau bureaus/bureaux, persona personas/personae, midwife midwives, vagina vaginas/vaginae
""")
# Nouns that are no compound of "man".
MANS = {"human", "shaman", "talisman", "caiman", "cayman", "ottoman", "roman", "german", "doberman", "dolman"}
MANS |= {"superhuman", "subhuman", "nonhuman", "pullman", "brahman", "walkman"}

DEGREES = rows("""
    good better best, well better best, bad worse worst, badly worse worst, far further/farther furthest/farthest,
    old older/elder oldest/eldest, little -/less/littler -/least/littlest, many more most, much more most,
    more more -, most - most, less less -, least - least, further further -, ill -/worse -/worst,
    open - -, solid - -
""")
