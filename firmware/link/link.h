/* The infrared link: finds out what the other kit runs, settles who fires first, and hands the
 * moves to plain.c or session.c. It watches the game and changes it. See
 * docs/reference/protocols.md. */
#pragma once

#include "link/pacing.h"
#include "link/plain.h"
#include "link/session.h"

typedef enum {
    LINK_IDLE,      /* no fleet is waiting to play */
    LINK_CALLING,   /* about to send the call */
    LINK_LISTENING, /* silent, since the other kit may be an original that is still placing */
    LINK_OFFERING,  /* trying frames for a while */
    LINK_GREETING,  /* sending hellos until the order is settled */
    LINK_PLAIN,
    LINK_SESSION,
} LinkState;

/* What we last heard of the other kit, outside a game. */
typedef enum {
    PEER_UNKNOWN,
    PEER_CALLED,  /* it has placed, and may be an original */
    PEER_PLACING, /* one of ours */
    PEER_READY,   /* one of ours */
} Peer;

typedef struct {
    LinkState state;
    Peer peer;
    uint8_t game_number;
    uint32_t placed_ticks; /* since the fleet was placed */
    uint16_t countdown;    /* to the call, or to the end of the offer */
    bool chose_order;      /* so this kit must announce it */
    bool shot_sent;
    uint8_t lost_tag;
    Channel channel;
    Pacing pacing;
    Plain plain;
    Session session;
} Link;

/* The seed should differ between kits. */
void link_init(Link *link, uint16_t seed);

/* Each tick: link_hear for any byte received, link_tick, then link_take_byte if there is room. */
void link_hear(Link *link, Game *game, uint8_t byte);
void link_tick(Link *link, Game *game);
bool link_take_byte(Link *link, uint8_t *byte);

/* These are for when both kits have placed and neither heard the other, and do nothing at other
 * times. Calling again finds one of our kits. An original heeds nothing but being given the first
 * shot, so giving way acts as if its call had been heard. */
void link_call_again(Link *link);
void link_give_way(Link *link);
