# yaml-language-server: $schema=schema.json
# The cues observed by Shaaban, Mohamed and Medhat, "Arabic Emotion Cause Extraction Using Deep
# Learning", Egyptian Journal of Language Engineering 9(2), 2022. They are not among the default
# rules. Run them alone with: --no-default-rules --rules paper

rules:
  - id: paper-struck-with-shock
    position: between
    emotion: surprise
    confidence: 0.6
    cues:
      - أصابني ... بالصدمة/بصدمة
    examples:
      - "أصابني [هذا الكتاب] بصدمة من نوع ما"
    counter_examples:
      - "أصابني الزكام"

  - id: paper-struck-with-shivers
    position: between
    emotion: fear
    confidence: 0.6
    cues:
      - أصابني ... بالقشعريرة/بقشعريرة
    examples:
      - "اصابني [هذا الكتاب] بقشعريرة"
    counter_examples:
      - "شعرت بقشعريرة"

  - id: paper-joy-precedes
    position: precede
    emotion: joy
    confidence: 0.55
    cues:
      - استمتعت (بالفعل) (جدا) ب
      - أحببت
      - أشكر
      - سعدت ب
      - شكرا (جزيلا) ل/لل
      - سبب اختياري هو
      - أمتعنا ب
      - انفعنا/انتفعنا ب
    examples:
      - "استمتعت بالفعل جدا [بالرحلة]"
      - "شكرا جزيلا [للموظفين]"
      - "سبب اختياري هو [قرب الفندق]"
    counter_examples:
      - "شكرا جزيلا"

  - id: paper-excellent-for
    position: precede
    emotion: joy
    confidence: 0.2
    cues:
      - ممتاز ل/لل
    examples:
      - "ممتاز [للعائلات]"
    counter_examples:
      - "الموقع ممتاز"

  - id: paper-wish
    position: precede
    emotion: sadness
    confidence: 0.35
    cues:
      - اتمني (ان)
    examples:
      - "أتمنى أن [يوفروا مواقف]"
    counter_examples:
      - "هذا ما أتمنى"

  - id: paper-grief
    position: precede
    emotion: sadness
    confidence: 0.6
    cues:
      - أحزن مع/ل
    examples:
      - "أحزن [لفراق البطل]"
      - "أحزن مع [كل فصل]"
    counter_examples:
      - "لن أحزن"

  - id: paper-fear-precedes
    position: precede
    emotion: fear
    confidence: 0.6
    cues:
      - أخاف من
      - أتوجس من
    examples:
      - "أخاف من [المصعد]"
    counter_examples:
      - "لا أخاف"

  - id: paper-joy-follows
    position: follow
    emotion: joy
    confidence: 0.6
    cues:
      - يستحق كل تقدير
      - فهي مميزة / فهو مميز
    examples:
      - "[طاقم الاستقبال] يستحق كل تقدير"
      - "أما [الإطلالة] فهي مميزة"
    counter_examples:
      - "يستحق كل تقدير"

  - id: paper-fear-follows
    position: follow
    emotion: fear
    confidence: 0.6
    cues:
      - أتوجس منها/منه
    examples:
      - "[الروايات الطويلة] أتوجس منها"
    counter_examples:
      - "كنت أتوجس منه"

  - id: paper-pleased-me
    position: either
    emotion: joy
    prefer: after
    confidence: 0.4
    cues:
      - أعجبتني/أعجبنى
      - أكثر ما أعجبنى
    examples:
      - "أكثر ما أعجبني [هدوء المكان]"
      - "[النهاية] أعجبتني"
    counter_examples:
      - "أعجبني جدا"

  - id: paper-praise
    position: either
    emotion: joy
    confidence: 0.8
    cues:
      - ممتاز
      - جميل(ة) (جدا)
      - رائع(ة)
      - جيد(ة) (جدا)
      - حلو(ة) (اوي)
    examples:
      - "[كتاب] رائع.. لكنه حزين جدا ومقبض"
      - "[الخامة] حلوة اوي"
    counter_examples:
      - "جميل جدا"

  - id: paper-exceptional
    position: either
    emotion: surprise
    confidence: 0.6
    cues:
      - استثنائي(ة)
    examples:
      - "استثنائي. [الهدوء في الجناح مع مسبح]"
    counter_examples:
      - "استثنائي"

  # The paper names these as their emotions' most frequent cues, and gives them no position.
  - id: paper-weak
    position: either
    emotion: anger
    confidence: 0.8
    cues:
      - ضعيف
    examples:
      - "[الإنترنت] ضعيف"
    counter_examples:
      - "ضعيف جدا"

  - id: paper-disappointing
    position: either
    emotion: sadness
    confidence: 0.5
    cues:
      - مخيب للأمل
    examples:
      - "[الإفطار] مخيب للأمل"
    counter_examples:
      - "مخيب للأمل"

  - id: paper-repellent
    position: either
    emotion: disgust
    confidence: 0.2
    cues:
      - منفر
      - وقح
    examples:
      - "[موظف الاستقبال] وقح"
    counter_examples:
      - "هذا منفر"
