# yaml-language-server: $schema=schema.json
# Worry, danger and distrust.

rules:
  - id: afraid
    position: precede
    emotion: fear
    inflect: none
    priority: 1
    confidence: 0.55
    cues:
      - أخاف
      - نخاف
      - بخاف
      - خفت
      - خفنا
      - خايف
      - خايفة
      - خائف
      - خائفة
      - أخشى
      - نخشى
      - خشيت
      - أتوجس
      - توجست
      - قلقت
      - قلقان
      - قلقانة
      - متخوف
      - متخوفة
      - أخافني
      - أخافتني
      - أرعبني
      - أرعبتني
      - أقلقني
      - يقلقني
      - يخوفني
      - خوفني
      - ارتعبت
      - أشك
      - كنخاف
    examples:
      - "أخاف من [المصعد القديم]"

  - id: beware
    position: precede
    emotion: fear
    inflect: none
    priority: 1
    negated: cancel
    confidence: 0.6
    cues:
      - احذر
      - احذروا
      - حذار
      - حذاري
      - تحذير
      - أحذركم
      - انتبهوا
      - خلي/خلوا/خدوا بالكم/بالك
      - دير/ديروا بالك/بالكم
      - ردوا بالكم
    examples:
      - "احذروا من [هذا البائع]"

  - id: frightening
    position: follow
    emotion: fear
    priority: 1
    confidence: 0.45
    cues:
      - مخيف
      - مرعب
      - مقلق
      - مفزع
      - مريب
      - يخوف
      - أتوجس منه/منها
    examples:
      - "[الممر] مخيف"

  - id: dangerous
    position: fact
    emotion: fear
    priority: 1
    confidence: 0.45
    cues:
      - خطر
      - خطورة
      - مسروق
      - سرقة
      - سرقت
      - تسمم
      - تسممت
      - حريق
      - مشبوه
      - لصوص
      - حرامية
      - نشالين
      - محتال
      - احتيال
      - مسرطن
      - مضر
      - ضار
      - مؤذي
      - تحرش
      - ماس كهربائي
      - يسبب حساسية/التهاب/أمراض
      - ينفجر/انفجر
    examples:
      - "[الدرج خطر على الأطفال]"

  - id: safe
    position: fact
    emotion: joy
    negated: fear
    confidence: 0.6
    cues:
      - آمن
      - مأمون
      - موثوق
      - مضمون
    examples:
      - "[الحي غير آمن]"

  - id: struck-with-dread
    position: between
    emotion: fear
    priority: 1
    confidence: 0.6
    cues:
      - أصابني/أصابتني/أصابنا ... بقشعريرة/بالقشعريرة/بالرعب/بالخوف/بالقلق/بالهلع
    examples:
      - "أصابني [صوت المحرك] بالرعب"

  - id: emoji-fear
    position: follow
    emotion: fear
    inflect: none
    priority: 1
    confidence: 0.5
    cues:
      - 😨
      - 😰
      - 😱
    examples:
      - "[الطريق] 😨"
