#include "link/link.h"

/* Two calls sent together are each taken for an echo, so kits that finish together spread out. */
#define CALL_SPREAD TICKS(80)
#define OFFER_TICKS TICKS(600)

#define TICKS_PER_AGE_UNIT TICKS(FRAME_AGE_UNIT_MS)
#define HELLO_AIR_TICKS TICKS((FRAME_MAX_BYTES) * (CHANNEL_BYTE_US) / 1000)

void link_init(Link *link, uint16_t seed)
{
    *link = (Link){.pacing.seed = seed};
}

static bool is_seeking(const Link *link)
{
    return link->state >= LINK_CALLING && link->state <= LINK_OFFERING;
}

static void offer_frames(Link *link)
{
    link->countdown = OFFER_TICKS;
    link->state = LINK_OFFERING;
}

void link_call_again(Link *link)
{
    if (link->state == LINK_LISTENING) offer_frames(link);
}

static void start_plain(Link *link, Game *game, Party first)
{
    link->state = LINK_PLAIN;
    link->peer = PEER_UNKNOWN;
    link->plain = (Plain){0};
    pacing_cancel(&link->pacing);
    game_set_first(game, first);
}

static void start_session(Link *link, Game *game, uint8_t tag, Party first)
{
    link->state = LINK_SESSION;
    link->peer = PEER_UNKNOWN;
    link->session = (Session){.tag = tag};
    link->lost_tag = FRAME_NO_TAG;
    link->pacing.repeats = 0;
    game_set_first(game, first);
}

static void leave_game(Link *link, Game *game)
{
    link->state = LINK_IDLE;
    if (!game_is_over(game)) game_end(game, PHASE_ABANDONED);
}

/* A new game or a change of opponent can come at any moment, from the keys or from USB. */
static void follow_game(Link *link, const Game *game)
{
    if (game->opponent == OPPONENT_APP) {
        link->state = LINK_IDLE;
        link->peer = PEER_UNKNOWN;
        pacing_cancel(&link->pacing);
    } else if (link->game_number != game->number) {
        link->state = LINK_IDLE;
    }
    link->game_number = game->number;
}

static void hear_call(Link *link)
{
    if (link->state == LINK_IDLE) {
        pacing_insist(&link->pacing);
    } else if (is_seeking(link)) {
        offer_frames(link);
    }
    if (link->peer != PEER_READY) link->peer = PEER_CALLED;
}

void link_give_way(Link *link)
{
    if (is_seeking(link)) hear_call(link);
}

static void hear_byte(Link *link, Game *game, uint8_t byte)
{
    if (link->state == LINK_SESSION) return;
    if (link->state == LINK_PLAIN && !game_is_over(game)) {
        plain_hear(&link->plain, game, byte);
    } else if (byte == PLAIN_CALL) {
        hear_call(link);
    } else if (link->state == LINK_LISTENING && byte == PLAIN_YIELD) {
        start_plain(link, game, PARTY_ME);
    }
}

/* On a poor link a whole frame is rare, and waiting for one would let the offer run out. */
static void hear_murmur(Link *link, const Game *game)
{
    if (link->state == LINK_IDLE || link->state == LINK_SESSION || game->move_count > 0) return;
    link->state = LINK_GREETING;
    link->peer = PEER_UNKNOWN;
}

static Party opposite(Party party)
{
    return party == PARTY_ME ? PARTY_THEM : PARTY_ME;
}

static Party choose_first(const Link *link, const Game *game, Hello hello)
{
    bool already_agree = hello.first != PARTY_NOBODY && game->first == opposite(hello.first);
    if (already_agree) return game->first;
    uint32_t their_ticks = hello.age * TICKS_PER_AGE_UNIT + HELLO_AIR_TICKS;
    return link->placed_ticks > their_ticks ? PARTY_ME : PARTY_THEM;
}

/* The first kit to hear a ready hello chooses the order. A kit is deaf while it sends, so two
 * hellos cannot cross, and the other kit's next news of it is the choice. */
static void meet(Link *link, Game *game, const Frame *frame)
{
    Hello hello = frame->hello;
    if (hello.stage == STAGE_PLACING) {
        link->state = LINK_GREETING;
        game_set_first(game, PARTY_NOBODY);
    } else if (hello.stage == STAGE_READY) {
        uint8_t tag = 1 + pacing_random_below(&link->pacing, FRAME_MAX_TAG);
        start_session(link, game, tag, choose_first(link, game, hello));
        link->chose_order = true;
    } else {
        start_session(link, game, frame->tag, opposite(hello.first));
        link->chose_order = false;
    }
}

static bool awaits_joining(const Link *link)
{
    return link->state == LINK_SESSION && link->chose_order && !link->session.joined;
}

/* Whether the hello comes from a kit that was in this game, and no longer is. */
static bool shows_departure(const Link *link, const Game *game, Hello hello)
{
    if (hello.stage == STAGE_SETTLED) return false;
    if (link->state == LINK_SESSION) return hello.stage == STAGE_PLACING || !awaits_joining(link);
    /* A plain game's first move may have been a stray byte, and its second our reply. */
    return game->move_count > 2 && hello.first == PARTY_NOBODY;
}

static void hear_hello(Link *link, Game *game, const Frame *frame)
{
    Stage stage = frame->hello.stage;
    if (link->state != LINK_IDLE && shows_departure(link, game, frame->hello)) {
        if (link->state == LINK_SESSION && frame->tag == link->session.tag) {
            session_hear_concession(&link->session, game);
        }
        leave_game(link, game);
    }
    if (link->state == LINK_SESSION) return;

    link->peer = stage == STAGE_READY ? PEER_READY : PEER_PLACING;
    if (link->state != LINK_IDLE) meet(link, game, frame);
}

static void hear_play(Link *link, Game *game, const Frame *frame)
{
    if (link->state != LINK_SESSION) {
        /* The other kit is in a game that we have left or forgotten. A hello tells it so. */
        pacing_insist(&link->pacing);
        if (link->state != LINK_IDLE) link->state = LINK_GREETING;
    } else if (frame->tag == link->session.tag) {
        session_hear(&link->session, game, frame->play);
        if (!session_is_finished(&link->session, game)) return;
        if (game->phase == PHASE_LOST) link->lost_tag = link->session.tag;
        leave_game(link, game);
        pacing_insist(&link->pacing);
    }
}

void link_hear(Link *link, Game *game, uint8_t byte)
{
    follow_game(link, game);
    if (game->opponent == OPPONENT_APP) return;

    Frame frame;
    switch (channel_hear(&link->channel, byte, &frame)) {
    case HEARD_NOTHING:
        break;
    case HEARD_BYTE:
        hear_byte(link, game, byte);
        break;
    case HEARD_MURMUR:
        hear_murmur(link, game);
        break;
    case HEARD_FRAME:
        pacing_note_frame(&link->pacing, frame.asks);
        if (frame.kind == FRAME_HELLO) {
            hear_hello(link, game, &frame);
        } else {
            hear_play(link, game, &frame);
        }
        break;
    }
}

static void start_seeking(Link *link)
{
    link->placed_ticks = 0;
    if (link->peer == PEER_READY) {
        link->state = LINK_GREETING;
    } else if (link->peer == PEER_CALLED) {
        offer_frames(link);
    } else {
        link->state = LINK_CALLING;
        link->countdown = pacing_random_below(&link->pacing, CALL_SPREAD);
    }
}

/* Nothing answered the frames, so assume that the kit that called runs the original. */
static void end_offer(Link *link, Game *game)
{
    link->state = LINK_LISTENING;
    if (link->peer != PEER_CALLED) return;
    channel_send_byte(&link->channel, PLAIN_YIELD);
    start_plain(link, game, PARTY_THEM);
}

static void advance(Link *link, Game *game)
{
    if (link->countdown > 0) link->countdown--;
    bool time_is_up = link->countdown == 0 && !channel_is_sending(&link->channel);

    if (link->state == LINK_IDLE) {
        if (game->phase == PHASE_READY && game->opponent == OPPONENT_INFRARED) start_seeking(link);
    } else if (link->state == LINK_CALLING && time_is_up) {
        channel_send_byte(&link->channel, PLAIN_CALL);
        link->state = LINK_LISTENING;
    } else if (link->state == LINK_OFFERING && time_is_up) {
        end_offer(link, game);
    } else if (link->state == LINK_PLAIN && !plain_tick(&link->plain, game, &link->channel)) {
        /* An original cannot recover from here, but a kit with our firmware can, through hellos. */
        link->state = LINK_GREETING;
    }
}

/* Only the kit whose turn it is sends heartbeats, so that none can collide with its shot. */
static Urge session_urge(const Link *link, const Game *game)
{
    const Session *session = &link->session;
    if (session_has_shot(session, game) && !link->shot_sent) return URGE_NEWS;
    if (session_is_ahead(session, game)) return URGE_RETRY;
    return game_mover(game, session->agreed) == PARTY_ME ? URGE_BEAT : URGE_WATCH;
}

static Urge urge_to_send(const Link *link, const Game *game)
{
    if (link->state == LINK_SESSION) return session_urge(link, game);
    if (link->state == LINK_GREETING) return link->peer == PEER_PLACING ? URGE_BEAT : URGE_RETRY;
    return link->state == LINK_OFFERING ? URGE_RETRY : URGE_NONE;
}

static Frame hello_frame(const Link *link, const Game *game)
{
    Frame frame = {.kind = FRAME_HELLO, .tag = link->lost_tag};
    if (link->state == LINK_IDLE) {
        frame.asks = link->peer == PEER_CALLED;
        frame.hello = (Hello){.stage = STAGE_PLACING};
        return frame;
    }
    uint32_t age = link->placed_ticks / TICKS_PER_AGE_UNIT;
    frame.asks = true;
    frame.hello = (Hello){STAGE_READY, game->first, age < FRAME_MAX_AGE ? age : FRAME_MAX_AGE};
    if (link->state == LINK_SESSION) {
        frame.tag = link->session.tag;
        frame.hello.stage = STAGE_SETTLED;
    }
    return frame;
}

static Frame play_frame(const Link *link, const Game *game)
{
    return (Frame){
        .kind = FRAME_PLAY,
        .asks = session_is_ahead(&link->session, game),
        .tag = link->session.tag,
        .play = session_describe(&link->session, game),
    };
}

void link_tick(Link *link, Game *game)
{
    follow_game(link, game);
    channel_tick(&link->channel);
    link->placed_ticks++;
    advance(link, game);
    if (!pacing_tick(&link->pacing, &link->channel, urge_to_send(link, game))) return;

    bool in_play = link->state == LINK_SESSION && !awaits_joining(link);
    Frame frame = in_play ? play_frame(link, game) : hello_frame(link, game);
    channel_send_frame(&link->channel, &frame);
    link->shot_sent = link->state == LINK_SESSION && session_has_shot(&link->session, game);
}

bool link_take_byte(Link *link, uint8_t *byte)
{
    return channel_take_byte(&link->channel, byte);
}
