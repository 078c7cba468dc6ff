# yaml-language-server: $schema=schema.json
# Worry, danger and distrust.

rules:
  - id: afraid
    position: precede
    emotion: fear
    inflect: none
    priority: 1
    max_words: 9
    confidence: 0.55
    cues:
      # Standard
      - أخاف
      - نخاف
      - خفت
      - خفنا
      - خائف
      - خائفة
      - أخشى
      - نخشى
      - خشيت
      - أتوجس
      - توجست
      - قلقت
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
      - أقلق
      - قلقي
      - متوجس
      - مرعوب
      - مرعوبة
      - فزعت
      - شعرت/أشعر/تشعر بالخوف/بالقلق/بالخطر/بالرعب
      # Egyptian and Levantine
      - بخاف
      - خايف
      - خايفة
      - قلقان
      - قلقانة
      # Gulf
      - ارتعت
      - تروعت
      # Iraqi
      - انخبصت
      # Maghrebi
      - كنخاف
      - انخلعت
      - تخلعت
    examples:
      - "أخاف من [المصعد القديم]"
    counter_examples:
      - "خفت كثيرا"

  - id: beware
    position: precede
    emotion: fear
    inflect: none
    priority: 1
    negated: cancel
    max_words: 9
    confidence: 0.65
    cues:
      # Standard
      - احذر
      - احذروا
      - حذار
      - حذاري
      - تحذير
      - أحذركم
      - انتبهوا
      # Dialects
      - خلي/خلوا/خدوا بالكم/بالك
      - دير/ديروا بالك/بالكم
      - ردوا بالكم
    examples:
      - "احذروا من [هذا البائع]"
    counter_examples:
      - "انتبهوا جدا"

  - id: frightening
    position: follow
    emotion: fear
    priority: 1
    confidence: 0.6
    cues:
      # Standard
      - مخيف
      - مرعب
      - مقلق
      - مفزع
      - مريب
      - أتوجس منه/منها
      - مهول
      - موحش
      - يرعب
      # Egyptian and Levantine
      - يخوف
      - بيخوف
      # Gulf and Iraqi
      - يروع
      - يخرع
      # Maghrebi
      - يخلع
    examples:
      - "[الممر] مخيف"
    counter_examples:
      - "مخيف جدا"

  - id: dangerous
    position: fact
    emotion: fear
    priority: 1
    max_words: 8
    confidence: 0.4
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
      - سرق
      - سرقوا
      - اتسممت
    examples:
      - "[الدرج خطر على الأطفال]"
    counter_examples:
      - "البرجر خطير"

  - id: safe
    position: fact
    emotion: joy
    negated: fear
    max_words: 8
    confidence: 0.6
    cues:
      - آمن
      - مأمون
      - موثوق
      - مضمون
    examples:
      - "[الحي غير آمن] => fear"
    counter_examples:
      - "سألنا عن الأمانات"

  - id: struck-with-dread
    position: between
    emotion: fear
    priority: 1
    confidence: 0.6
    cues:
      - أصابني/أصابتني/أصابنا ... بقشعريرة/بالقشعريرة/بالرعب/بالخوف/بالقلق/بالهلع
    examples:
      - "أصابني [صوت المحرك] بالرعب"
    counter_examples:
      - "أصابني التعب"

  - id: emoji-fear
    position: follow
    emotion: fear
    inflect: none
    priority: 1
    confidence: 0.6
    cues:
      - 😨
      - 😰
      - 😱
    examples:
      - "[الطريق] 😨"
    counter_examples:
      - "😱"
