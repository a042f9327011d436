; Whether anything has changed since the last save. Neither routine changes a register.
;
; Offers: mark_unsaved, mark_saved, unsaved

        VARS
unsaved:        ds.b    1

        ROUTINES

mark_unsaved:
        st      unsaved(a5)
        rts

mark_saved:
        sf      unsaved(a5)
        rts
