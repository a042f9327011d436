; Writing a save file's text.
;
; Offers: print_save

        ASSERT  SAVE_TEXT_ROOM>LONGEST_CODE+SETTINGS_TEXT_BYTES+LINES_TEXT_BYTES

        ROUTINES

; In:  a1 = room for SAVE_TEXT_ROOM bytes
; Out: a1 = past the text
print_save:
        movem.l d2/a2,-(sp)
        lea     save_heading,a0
        bsr     print_string
        moveq   #SAVE_VERSION,d0
        bsr     print_spaced_number

        lea     setting_keys,a2
        moveq   #0,d2
.setting:
        move.w  d2,d0
        bsr     look_up_setting
        movea.l SETTING_KEYWORDS(a0),a0
        bsr     print_choice
.key:   tst.b   (a2)+
        bne     .key
        addq.w  #1,d2
        cmp.w   #SETTING_COUNT,d2
        blo     .setting

        lea     save_lines,a2
.line:  movea.l KEYWORD_SIZE+LINE_PRINT(a2),a0
        jsr     (a0)
        lea     KEYWORD_SIZE+LINE_SIZE(a2),a2
        tst.b   (a2)
        bne     .line

        lea     save_ending,a2
        bsr     print_key
        move.b  #LF,(a1)+
        movem.l (sp)+,d2/a2
        rts
