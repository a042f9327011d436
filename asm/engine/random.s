; Random numbers, from a linear congruential generator modulo 2^32.
;
; Every state lies on its one cycle, so any seed will do. Only the state's top half is handed
; out, because the low bits of such a generator have short periods.
;
; Offers: seed_random, stir_random, random_word, random_below

RANDOM_MULTIPLIER equ   2891336453      ; L'Ecuyer, Mathematics of Computation 68 (1999)
RANDOM_INCREMENT equ    $3c6ef35f       ; any odd number

        VARS
random_state:   ds.l    1

        ROUTINES

; In:  d0.l = seed
seed_random:
        move.l  d0,random_state(a5)
        rts

; Mix something unpredictable into the state.
; In:  d0.l = noise
stir_random:
        add.l   d0,random_state(a5)
        ; falls through

; Out: d0.w = 16 random bits
; Changes only d0 and d1.
random_word:
        move.w  random_state(a5),d1
        mulu    #RANDOM_MULTIPLIER&$ffff,d1
        move.w  random_state+2(a5),d0
        mulu    #(RANDOM_MULTIPLIER>>16)&$ffff,d0
        add.w   d0,d1
        swap    d1
        clr.w   d1                      ; the two cross products, in the top half
        move.w  random_state+2(a5),d0
        mulu    #RANDOM_MULTIPLIER&$ffff,d0
        add.l   d1,d0
        add.l   #RANDOM_INCREMENT,d0
        move.l  d0,random_state(a5)
        swap    d0
        rts

; In:  d0.w = limit, 1 to 65535
; Out: d0.w = 0 to limit-1, each equally likely
; Changes only d0 and d1.
random_below:
        move.l  d2,-(sp)
        move.w  d0,d2
.draw:  bsr     random_word
        moveq   #0,d1
        move.w  d0,d1
        divu    d2,d1
        swap    d1
        sub.w   d1,d0                   ; where this run of `limit` words starts
        add.w   d2,d0
        bcc     .fair
        bne     .draw                   ; the last, short run would favour small results
.fair:  move.w  d1,d0
        move.l  (sp)+,d2
        rts
