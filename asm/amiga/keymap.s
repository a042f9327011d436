; The character that a key gives in the user's keymap, from console.device. Without that device the
; keys on the screen still do.
;
; Offers: open_keymap, close_keymap, character_of_raw_key

        VARS
console_request: ds.b   IOSTD_SIZE
console_device: ds.l    1

        ROUTINES

open_keymap:
        lea     console_request(a5),a1
        move.w  #IOSTD_SIZE,MN_LENGTH(a1)
        lea     console_name,a0
        moveq   #CONU_LIBRARY,d0
        moveq   #0,d1
        OS      exec,OpenDevice
        tst.b   d0
        bne     .done
        move.l  console_request+IO_DEVICE(a5),console_device(a5)
.done:  rts

close_keymap:
        tst.l   console_device(a5)
        beq     .done
        lea     console_request(a5),a1
        OS      exec,CloseDevice
.done:  rts

; In:  d0.w = raw key code, d1.w = qualifiers
; Out: d0.b = character; 0 if it gives none, or several
character_of_raw_key:
        tst.l   console_device(a5)
        beq     .none
        movem.l a2/a6,-(sp)
        clr.w   -(sp)                   ; for the character
        movea.l sp,a1
        rept    ie_SIZEOF/2
        clr.w   -(sp)
        endr
        movea.l sp,a0
        move.b  #IECLASS_RAWKEY,ie_Class(a0)
        move.w  d0,ie_Code(a0)
        move.w  d1,ie_Qualifier(a0)
        moveq   #1,d1
        suba.l  a2,a2                   ; the default keymap
        movea.l console_device(a5),a6
        jsr     CON_RAWKEYCONVERT(a6)
        lea     ie_SIZEOF(sp),sp
        move.b  (sp)+,d1                ; which takes a word off the stack
        movem.l (sp)+,a2/a6
        subq.l  #1,d0
        bne     .none
        move.b  d1,d0
        rts
.none:  moveq   #0,d0
        rts

        TABLES
console_name:   dc.b    "console.device",0
